// ptxas would make these conversions signed if bfe.s32 fed them.
// RUN: %clj-ptx %s -o - | FileCheck %s --implicit-check-not=bfe.s32

// CHECK: bfe.u32 [[LANE:%r[0-9]+]], %r{{[0-9]+}}, 8, 8;
// CHECK-NEXT: cvt.s32.s8 [[LANE]], [[LANE]];
// CHECK: cvt.rn.f32.u32 %f{{[0-9]+}}, [[LANE]];
kernel void k(global float4 *out, global const char4 *in) {
  *out = convert_float4(convert_uint4(*in));
}

// So would a signed load of a parameter.
// CHECK: ld.param.u8 [[BYTE:%rs[0-9]+]], [square_param_0];
// CHECK-NEXT: cvt.s32.s8 %wide, [[BYTE]]; cvt.u16.u32 [[BYTE]], %wide;
// CHECK: mul.wide.u16 %r{{[0-9]+}}, [[BYTE]], [[BYTE]];
__attribute__((noinline)) static uint square(char c) { return (uint)(ushort)c * (ushort)c; }

// CHECK: ld.param.u16 [[HALF:%r[0-9]+]], [real_param_0];
// CHECK-NEXT: cvt.s32.s16 [[HALF]], [[HALF]];
// CHECK: cvt.rn.f32.u32 %f{{[0-9]+}}, [[HALF]];
__attribute__((noinline)) static float real(short s) { return (uint)s; }

kernel void calls(global float *out, global const short *in) { *out = square(in[0]) + real(in[1]); }
