; Earlier objects and clang list no members. Their bfloat162 is a struct of the program's.
; RUN: %clj-ptx %s -o - --emit=json | FileCheck %s --implicit-check-not='"scalar"'
; CHECK: "type": "bfloat162*"
; CHECK: "element": {
; CHECK-NEXT: "size": 8
target triple = "nvptx64-nvidia-nvcl"

define ptx_kernel void @k(ptr addrspace(1) %p) !kernel_arg_base_type !0 !kernel_arg_pointee_size !1 {
  store i64 0, ptr addrspace(1) %p
  ret void
}

!0 = !{!"bfloat162*"}
!1 = !{i64 8}
