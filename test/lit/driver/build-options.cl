// Each option of clBuildProgram reaches the stage that it concerns.
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=DEFAULT
// RUN: %clj-ptx %s -o - -cl-single-precision-constant | FileCheck %s --check-prefix=SINGLE
// RUN: %clj-ptx %s -o - -cl-denorms-are-zero | FileCheck %s --check-prefix=FLUSH
// RUN: %clj-ptx %s -o - -cl-fp32-correctly-rounded-divide-sqrt | FileCheck %s --check-prefix=ROUNDED
// RUN: %clj-ptx %s -o - -cl-opt-disable | FileCheck %s --check-prefix=UNOPTIMISED
// RUN: %clj-ptx %s -o - -cl-nv-maxrregcount=40 -cl-nv-arch sm_80 -cl-mad-enable \
// RUN:   -cl-kernel-arg-info -cl-uniform-work-group-size | FileCheck %s --check-prefix=NV
// RUN: %clj-ptx %s -c -o - -cl-no-signed-zeros -cl-finite-math-only | FileCheck %s --check-prefix=FLAGS
// RUN: %clj-ptx %s -c -o - -cl-strict-aliasing | FileCheck %s --check-prefix=ALIASING
// RUN: %clj-ptx %s -dM -cl-std=CL3.0 -cl-fast-relaxed-math | FileCheck %s --check-prefix=MACROS

__kernel void k(__global float *x, __global double *y) {
  float quotient = x[0] / x[1];
  x[0] = quotient;
  *y = 0.1;
}

// DEFAULT-NOT: __local_depot
// DEFAULT: div.full.f32
// DEFAULT: {{0d3FB999999999999A|4591870180066957722}}
// SINGLE: {{0d3FB99999A0000000|4591870180174331904}}
// FLUSH: div.full.ftz.f32
// ROUNDED: div.rn.f32
// UNOPTIMISED: __local_depot
// NV: .target sm_80
// NV: .maxnreg 40
// FLAGS: fdiv nsz
// ALIASING: !tbaa
// MACROS-DAG: #define __OPENCL_C_VERSION__ 300
// MACROS-DAG: #define __FAST_RELAXED_MATH__ 1
