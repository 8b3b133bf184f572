// RUN: %clj-ptx -c %s -o - | FileCheck %s --check-prefixes=CHECK,DEFAULT
// RUN: %clj-ptx -c -cl-fp32-correctly-rounded-divide-sqrt -cl-no-signed-zeros -cl-denorms-are-zero %s -o - | FileCheck %s --check-prefixes=CHECK,EXACT
// RUN: %clj-ptx -c -cl-fast-relaxed-math -cl-single-precision-constant %s -o - | FileCheck %s --check-prefixes=CHECK,RELAXED
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=PTX

// CHECK-LABEL: @fused(
// DEFAULT: fmul contract float
// EXACT: fmul nsz contract float
// RELAXED: fmul reassoc nsz arcp contract afn float
// PTX-LABEL: ) fused(
// PTX: fma.rn.f32
float fused(float a, float b, float c) { return a * b + c; }

// CHECK-LABEL: @separate(
// DEFAULT: fmul float
// PTX-LABEL: ) separate(
// PTX: mul.rn.f32
// PTX: add.rn.f32
float separate(float a, float b, float c) {
#pragma OPENCL FP_CONTRACT OFF
  return a * b + c;
}

// CHECK-LABEL: @quotient(
// DEFAULT: fdiv contract float {{.*}}, !fpmath [[ULPS:![0-9]+]]
// EXACT: fdiv nsz contract float %{{[0-9]+}}, %{{[0-9]+$}}
float quotient(float a, float b) { return a / b; }

// CHECK-LABEL: @tenth(
// DEFAULT: fmul contract double
// RELAXED: fmul reassoc nsz arcp contract afn float
double tenth(float a) { return (double)(a * 0.1); }

// A comparison keeps its infinities under every option.
// CHECK-LABEL: @is_below(
// RELAXED: fcmp nnan nsz olt float
int is_below(float a) { return a < INFINITY; }

// EXACT: "denormal-fp-math-f32"="preserve-sign,preserve-sign"
// DEFAULT: [[ULPS]] = !{float 2.500000e+00}
