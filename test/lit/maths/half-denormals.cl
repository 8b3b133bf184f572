// The options that flush floats leave halves alone, but not so a program's own instructions.
// RUN: %clj-ptx -arch=sm_90 -cl-denorms-are-zero %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='ftz{{.*}}.f16'
// RUN: %clj-ptx -arch=sm_53 -cl-fast-relaxed-math %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='ftz{{.*}}.f16'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK-LABEL: .entry mixed(
// CHECK-DAG: add{{(.rn)?}}.f16
// CHECK-DAG: fma.rn.f16x2
// CHECK-DAG: mul{{(.rn)?}}.ftz.f32
kernel void mixed(global half *h, global half2 *v, global float *f) {
  h[0] = h[1] < h[2] ? h[3] + h[4] : fmin(h[5], h[6] / h[7]);
  v[0] = v[1] < v[2] ? fma(v[3], v[4], v[5]) : fmax(v[6] - v[7], v[8] * v[9]);
  f[0] = f[1] * h[8];
}

// CHECK-LABEL: .entry asked_for(
// CHECK: add.ftz.f16
kernel void asked_for(global short *p) { asm("add.ftz.f16 %0, %0, %0;" : "+h"(*p)); }
