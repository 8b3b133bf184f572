// Only sm_90 relies on the measured errors of its instructions; others on what the ISA promises.
// RUN: %clj-ptx -arch=sm_90 -cl-fast-relaxed-math %s -o - \
// RUN:   | FileCheck %s --check-prefix=MEASURED --implicit-check-not=fma
// RUN: %clj-ptx -arch=sm_80 -cl-fast-relaxed-math %s -o - | FileCheck %s --check-prefix=PROMISED

// MEASURED: rsqrt.approx
// PROMISED-LABEL: .entry root(
// PROMISED: rsqrt.approx
// PROMISED: fma
kernel void root(global float *p) { *p = rsqrt(*p); }

// MEASURED: lg2.approx
// PROMISED-LABEL: .entry logarithm(
// PROMISED: fma
kernel void logarithm(global float *p) { *p = log2(*p); }

// The native_ functions have no bounds to keep.
// PROMISED-LABEL: .entry natives(
// PROMISED-NOT: fma
kernel void natives(global float *p) { *p = native_rsqrt(native_log2(*p)); }
