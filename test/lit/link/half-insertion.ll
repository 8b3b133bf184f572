; Each sum needs one lane only, which the back end finds when it can no longer drop the other.
; RUN: %clj-ptx -O0 -arch=sm_90 %s -o - | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-COUNT-2: add.s16
define ptx_kernel void @replaced(<2 x i16> %bits, half %lane, ptr addrspace(1) %out) {
  %pair = bitcast <2 x i16> %bits to <2 x half>
  %changed = insertelement <2 x half> %pair, half %lane, i64 0
  %integers = bitcast <2 x half> %changed to <2 x i16>
  %sums = add <2 x i16> %integers, <i16 1, i16 1>
  %first = extractelement <2 x i16> %sums, i64 0
  %second = extractelement <2 x i16> %sums, i64 1
  %low = zext i16 %first to i64
  %high = zext i16 %second to i64
  %either = or i64 %low, %high
  store i64 %either, ptr addrspace(1) %out
  ret void
}
