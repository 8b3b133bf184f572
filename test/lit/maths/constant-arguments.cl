// Constant arguments fold.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s --implicit-check-not=call --implicit-check-not=bra \
// RUN:   --implicit-check-not=fma --implicit-check-not=approx --implicit-check-not=mul.

// CHECK-LABEL: .entry square_by_pown(
// CHECK: mul.rn.f32 {{%f[0-9]+}}, [[X:%f[0-9]+]], [[X]];
kernel void square_by_pown(global float *p) { *p = pown(*p, 2); }

// CHECK-LABEL: .entry square_by_pow(
// CHECK-COUNT-2: mul.rn.f32
kernel void square_by_pow(global float2 *p) { *p = pow(*p, 2.0f); }

// CHECK-LABEL: .entry sixth_power(
// CHECK-COUNT-3: mul.rn.f64
kernel void sixth_power(global double *p) { *p = pow(*p, 6); }

// CHECK-LABEL: .entry half_power(
// CHECK: sqrt.approx.f32
kernel void half_power(global float *p) { *p = pow(*p, 0.5f); }

// CHECK-LABEL: .entry scaling(
// CHECK: mul.rn.f32 {{.*}}, 0f41000000;
kernel void scaling(global float *p) { *p = ldexp(*p, 3); }

// The float nearest to pi is 0x40490FDB.
// CHECK-LABEL: .entry pi(
// CHECK: mov.b32 {{.*}}, 1078530011;
kernel void pi(global float *p) { *p = 4 * atan(1.0f); }

// CHECK-LABEL: .entry all_constant(
// CHECK: st.global
kernel void all_constant(global float *p, global double *q) {
  *p = sin(1.0f) + cos(2.0f) + tan(3.0f) + exp(1.0f) + log(10.0f) + pow(2.5f, 7.5f) + sqrt(2.0f) +
       atan(2.0f) + acos(-1.0f) + tanh(1.0f) + erf(0.5f) + cbrt(5.0f) + native_log(3.0f);
  *q = sin(1.0) + exp(1.0) + log(10.0) + pow(2.5, 20.5) + rsqrt(2.0) + atan2(1.0, 2.0) + acos(-1.0);
}
