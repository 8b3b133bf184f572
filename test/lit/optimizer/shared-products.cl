// RUN: %clj-ptx %s -o - | FileCheck %s

// The error term is that of the rounded product, so the sum must take that too.
// CHECK-LABEL: .entry with_its_error(
// CHECK: mul.rn.f32 [[P:%f[0-9]+]],
// CHECK: add.rn.f32 {{.*}}[[P]]
kernel void with_its_error(global float *x, float a, float b, float c) {
  float p = a * b;
  x[0] = fma(a, b, -p);
  x[1] = p + c;
}

// CHECK-LABEL: .entry splitting(
// CHECK-NOT: fma.
// CHECK: ret;
kernel void splitting(global double *x, double a) {
  double t = a * 134217729.0;
  *x = t - (t - a);
}

// CHECK-LABEL: .entry splitting_lanes(
// CHECK-NOT: fma.
// CHECK: ret;
kernel void splitting_lanes(global float *x, float2 a) {
  float2 t = (a * 4097.0f).yx;
  x[0] = t.x - (t.x - a.y);
  x[1] = t.y - (t.y - a.x);
}

// CHECK-LABEL: .entry butterfly(
// CHECK-NOT: mul.rn
// CHECK-COUNT-2: fma.rn.f32
kernel void butterfly(global float *x, float a, float b, float w) {
  float t = b * w;
  x[0] = a + t;
  x[1] = a - t;
}

// Each lane has one use.
// CHECK-LABEL: .entry lanes_summed(
// CHECK-NOT: mul.rn
// CHECK-COUNT-4: fma.rn.f32
kernel void lanes_summed(global float *x, float4 a, float4 b) {
  float4 p = a * b;
  *x = *x + p.x + p.y + p.z + p.w;
}

// CHECK-LABEL: .entry clang_pragma(
// CHECK-NOT: fma.
// CHECK: ret;
kernel void clang_pragma(global float *x, float a, float b) {
#pragma clang fp contract(on)
  float p = a * b;
  *x += p;
}
