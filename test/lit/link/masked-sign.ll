; The back end would take these for fields without a sign.
; RUN: %clj-ptx -O0 %s -o - | FileCheck %s --implicit-check-not=bfe

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry shifted(
; CHECK: shr.s32 %r{{[0-9]+}}, %r{{[0-9]+}}, 20;
define ptx_kernel void @shifted(i32 %x, ptr addrspace(1) %out) {
  %masked = and i32 %x, -1048576
  %result = ashr exact i32 %masked, 20
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: .entry divided(
; CHECK: {{shr|div}}.s64
define ptx_kernel void @divided(i64 %x, ptr addrspace(1) %out) {
  %masked = and i64 %x, -16
  %result = sdiv exact i64 %masked, 16
  store i64 %result, ptr addrspace(1) %out
  ret void
}
