// Instructions that LLVM or ptxas would get wrong for the least integer, a NaN or a negative zero.
// RUN: %clj-ptx %s -o - | FileCheck %s --implicit-check-not=abs.s --implicit-check-not=min.f

// CHECK-LABEL: .entry magnitudes(
// CHECK-DAG: sad.s32 %r{{[0-9]+}}, %r{{[0-9]+}}, 0, 0;
// CHECK-DAG: neg.s64 %negated
kernel void magnitudes(global ulong *y, int a, long b) { *y = abs(a) + abs(b); }

// CHECK-LABEL: .entry unordered(
// CHECK: setp.geu.f32 [[P:%p[0-9]+]], %f{{[0-9]+}}, 0f40000000;
// CHECK-NEXT: not.pred [[P]], [[P]];
kernel void unordered(global int *y, float x) { *y = native_sin(x) < 2; }

// CHECK-LABEL: .entry one_or_zero(
// CHECK: selp.b32 %f{{[0-9]+}}, 0f3F800000, 0f80000000
kernel void one_or_zero(global float *y, int x) { *y = x == 3 ? 1.0f : -0.0f; }

// In a variant, x may be a zero that only ptxas negates.
// CHECK-LABEL: .entry one_or_negated(
// CHECK: selp.b32 %f{{[0-9]+}}, 0fBF800000, %f
kernel void one_or_negated(global float *y, float x, int c) { *y = c == 3 ? -1.0f : -x; }

// CHECK-LABEL: .entry at_most_zero(
// CHECK: selp.f32
kernel void at_most_zero(global float *y, float x) { *y = x < 0 ? x : 0; }

// CHECK-LABEL: .entry at_least_zero(
// CHECK: max.f32
kernel void at_least_zero(global float *y, float x) { *y = x > 0 ? x : 0; }
