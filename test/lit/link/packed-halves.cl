// Integer lanes leave their register by a shift; half lanes by the move that ptxas folds away.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK-LABEL: .entry integers(
// CHECK-NOT: mov.b32 {%rs
// CHECK: shr.u32 %wide, [[PAIR:%r[0-9]+]], 16; cvt.u16.u32 %rs{{[0-9]+}}, [[PAIR]]; cvt.u16.u32 %rs{{[0-9]+}}, %wide;
kernel void integers(global ushort2 *x) { x[0] = x[1] * x[2]; }

// CHECK-LABEL: .entry reals(
// CHECK-NOT: %wide
// CHECK: mov.b32 {%rs{{[0-9]+}}, %rs{{[0-9]+}}}, %r
// CHECK-NOT: %wide
kernel void reals(global half2 *x, global float2 *y) { *y = convert_float2(x[0] + x[1]); }

// CHECK-LABEL: .entry around_a_block(
// CHECK-NOT: mov.b32 {%rs
// CHECK: shr.u32 %wide
// CHECK-NOT: mov.b32 {%rs
kernel void around_a_block(global ushort2 *x, global ushort *y) {
  ushort2 pair = *x;
  ushort low = pair.x, high = pair.y;
  asm volatile("{\n}\n" : "+h"(low), "+h"(high));
  *y = low * high;
}
