; The back end would drop the order of a read-modify-write.
; RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s
; RUN: %clj-ptx -arch=sm_60 %s -o - | FileCheck %s --check-prefix=PASCAL

target triple = "nvptx64-nvidia-cuda"

; CHECK: fence.sc.sys
; CHECK-NEXT: atom.global.add
; CHECK-NEXT: fence.acq_rel.sys
; PASCAL: membar.sys
; PASCAL-NEXT: atom.global.add
; PASCAL-NEXT: membar.sys
define ptx_kernel void @count(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 seq_cst
  ret void
}
