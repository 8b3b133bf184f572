; A program's own PTX is for ptxas to judge, inside functions and outside.
; RUN: %clj-ptx %s -o - | FileCheck %s
; NO-PTXAS: the instructions are made up

target triple = "nvptx64-nvidia-cuda"

; CHECK: .novel { directive
module asm ".novel { directive"

; CHECK: novel.op %r1 ? "open
; CHECK: sad.s32
define ptx_kernel void @k(ptr addrspace(1) %p) {
  %x = call i32 asm sideeffect "} novel.op $0 ? \22open", "=r"()
  %y = call i32 @llvm.abs.i32(i32 %x, i1 false)
  store i32 %y, ptr addrspace(1) %p
  ret void
}
