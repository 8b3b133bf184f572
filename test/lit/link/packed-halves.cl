// Lanes leave their register by a shift, but for half arithmetic, into which ptxas folds the move.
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

// CHECK-LABEL: .entry stored(
// CHECK-NOT: mov.b32 {%rs
// CHECK: shr.u32 %wide
// CHECK-NOT: mov.b32 {%rs
kernel void stored(global half2 *x, global half *y) {
  half2 sum = x[0] + x[1];
  y[0] = sum.x;
  y[9] = sum.y;
}

// CHECK-LABEL: .entry stored_argument(
// CHECK-NOT: mov.b32 {%rs
// CHECK: shr.u32 %wide
// CHECK-NOT: mov.b32 {%rs
kernel void stored_argument(uint x, global half *y) {
  half2 pair = as_half2(x | 0x10001);
  y[0] = pair.x;
  y[9] = pair.y;
}

constant ushort4 table[] = {(ushort4)(1, 2, 3, 4), (ushort4)(5, 6, 7, 8)};

// CHECK-LABEL: .entry loaded(
// CHECK: ld.const.v2.u32 {%pair0, %pair1}, [
// CHECK-NEXT: shr.u32 %wide, %pair0, 16;
// CHECK-NEXT: shr.u32 %wide, %pair1, 16;
kernel void loaded(int i, global ushort *y) {
  ushort4 row = table[i];
  y[0] = row.x * row.y + row.z * row.w;
}

__attribute__((noinline)) short3 squared(short3 x) { return x * x; }

// CHECK-LABEL: .entry returned(
// CHECK: ld.param.u32 %pair0, [retval0];
// CHECK-NEXT: shr.u32 %wide, %pair0, 16;
kernel void returned(global short3 *x) { x[0] = squared(x[1]) * x[2]; }

// CHECK-LABEL: .entry cut(
// CHECK: cvt.u32.u16 %wide1, %rs{{[0-9]+}}; prmt.b32 %r{{[0-9]+}}, %wide0, %wide1, 0x5410;
kernel void cut(global const ulong *x, global ushort2 *y) { *y = (ushort2)(x[1], x[0]) + y[1]; }

// CHECK-LABEL: .entry scaled(
// CHECK-NOT: %wide
// CHECK: mov.b32 %r{{[0-9]+}}, {[[LANE:%rs[0-9]+]], [[LANE]]};
// CHECK-NOT: %wide
// CHECK: ret;
kernel void scaled(global half8 *x) { x[0] = x[1].s1 * x[2] + x[1].s4 * x[3]; }

// CHECK-LABEL: .entry cut_and_stored(
// CHECK: prmt.b32 %pair0, %wide0, %wide1, 0x5410;
// CHECK-NEXT: prmt.b32 %pair1, %wide0, %wide1, 0x5410;
// CHECK-NEXT: st.global.v2.u32 [%rd{{[0-9]+}}], {%pair0, %pair1};
kernel void cut_and_stored(global ulong *x, global ushort4 *y) {
  ulong a = x[0], b = x[1];
  *y = (ushort4)(a, b, b, a);
  x[2] = a * b;
}

// CHECK-LABEL: .entry undone(
// CHECK: cvt.u32.u16 %wide0, [[LOW:%rs[0-9]+]]; cvt.u32.u16 %wide1, [[HIGH:%rs[0-9]+]]; prmt.b32
// CHECK-NEXT: mov.b16 %lower_[[WORD:r[0-9]+]], [[LOW]]; mov.b16 %upper_[[WORD]], [[HIGH]];
// CHECK-NEXT: mov.b16 %rs{{[0-9]+}}, %lower_[[WORD]]; mov.b16 %rs{{[0-9]+}}, %upper_[[WORD]];
kernel void undone(global const ulong2 *x, global half2 *y) {
  *y *= as_half2(convert_ushort2(*x)).yx;
}

// Has no 16-bit registers, and assigns the same 32-bit ones as the kernel before it.
kernel void neighbour(global int8 *x) { x[0] = x[1] * x[2]; }

// CHECK-LABEL: .entry beside_an_integer(
// CHECK-NOT: mov.b32 {
// CHECK: prmt.b32
kernel void beside_an_integer(global half2 *x, ushort bits) {
  half2 pair = x[0] + x[1];
  x[2] *= (half2)(as_half((ushort)(bits * 3)), pair.y);
}

// CHECK-LABEL: .entry also_cut(
// CHECK-NOT: mov.b32 {
// CHECK: ret;
kernel void also_cut(global const uint *x, global half2 *y, global half *z) {
  uint bits = *x;
  *y *= (half2)(z[0], as_half2(bits).y);
  z[1] = z[2] < 1 ? z[3] : as_half((ushort)bits);
}
