; ptxas would take a register that is unset on one path for loaded on both.
; RUN: %clj-ptx -O0 %s -o %t.ll && FileCheck %s --input-file %t.ll

target triple = "nvptx64-nvidia-cuda"

; CHECK: phi i32 [ 0, %entry ], [ %loaded, %load ]
define ptx_kernel void @perhaps(i32 %wanted, ptr addrspace(1) %p) {
entry:
  %skip = icmp eq i32 %wanted, 0
  br i1 %skip, label %end, label %load
load:
  %loaded = load i32, ptr addrspace(1) %p
  br label %end
end:
  %value = phi i32 [ poison, %entry ], [ %loaded, %load ]
  store i32 %value, ptr addrspace(1) %p
  ret void
}
