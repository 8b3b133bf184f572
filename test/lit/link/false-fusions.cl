// Pairs of instructions that ptxas would fuse into one of another meaning.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s

// CHECK-LABEL: .entry no_rotation(
// CHECK: mul.lo.s64 %rd{{[0-9]+}}, %rd{{[0-9]+}}, 1 << 1;
kernel void no_rotation(global long *x) { *x = (*x << 1) + (*x >> 63); }

// CHECK-LABEL: .entry negated_maximum(
// CHECK-NOT: neg.s32
// CHECK: max.s32
kernel void negated_maximum(global int *x) { x[0] = max(max(x[0], -x[1]), x[2]); }

// CHECK-LABEL: .entry rounded_first(
// CHECK: cvt.rn.f32.u32 %f{{[0-9]+}}, %copy;
kernel void rounded_first(float x, global uint *y) { *y = (uint)(float)(uint)ceil(x); }

// CHECK-LABEL: .entry widened_bits(
// CHECK: prmt.b32 [[BITS:%r[0-9]+]], [[BITS]], 0, 0x3210;
kernel void widened_bits(float x, global ulong *y) { *y = as_uint(x * x); }

// CHECK-LABEL: .entry built_double(
// CHECK: add.rn.f64 %sum, %fd{{[0-9]+}}, 0d8000000000000000; cvt.rn.f32.f64 %f{{[0-9]+}}, %sum;
kernel void built_double(long x, global float *y) { *y = as_double(x << 52); }

// A copy keeps the bits of a signalling NaN.
// CHECK-LABEL: .entry copied_double(
// CHECK: mov.b64 [[BUILT:%fd[0-9]+]], %rd
// CHECK-NOT: add.rn.f64 [[BUILT]]
// CHECK: add.rn.f64 %sum, [[BUILT]], 0d8000000000000000; cvt.rz.f32.f64 %f{{[0-9]+}}, %sum;
// CHECK-NOT: add.rn.f64
// CHECK: selp.f64 %fd{{[0-9]+}}, {{.*}}[[BUILT]],
kernel void copied_double(long x, int which, double other, global float *y, global double *z) {
  double built = as_double(x + 1);
  *y = convert_float_rtz(built);
  *z = which ? built : other;
}

// CHECK-LABEL: .entry no_saturation(
// CHECK: min.f32 [[LESSER:%f[0-9]+]],
// CHECK-NEXT: add.rn.f32 [[LESSER]], [[LESSER]], 0f80000000;
kernel void no_saturation(global float *x) { *x = fmax(fmin(*x, 1), 0); }

// CHECK-LABEL: .entry saturation(
// CHECK-NOT: add.rn
// CHECK: ret;
kernel void saturation(global float *x) { *x = fmin(fmax(*x, 0), 1); }

// CHECK-LABEL: .entry negated_shift(
// CHECK-NOT: neg.s32
// CHECK: shr.s32
kernel void negated_shift(global uint *x) { x[0] += as_int(-x[1]) >> 5; }

// CHECK-LABEL: .entry no_saturation_of_choice(
// CHECK: add.rn.f32 [[CHOSEN:%f[0-9]+]], [[CHOSEN]], 0f80000000;
// CHECK-NEXT: max.f32 %f{{[0-9]+}}, [[CHOSEN]], 0f00000000;
kernel void no_saturation_of_choice(global float *x) {
  float magnitude = fabs(*x);
  *x = fmax(magnitude < 1 ? magnitude : 1, 0);
}
