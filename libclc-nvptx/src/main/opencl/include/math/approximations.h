// The maths library's share of the target layer: the GPU's special-function unit. The CPU device's
// twins are about as inexact, so that tests there exercise the same error budgets.
//
// Errors are relative unless stated, in units of u = 2^-24.
#pragma once

#define IS_MEASURED_GPU (__clj_sm_version() == 90)

// Holds for the CPU device too, which imitates that GPU. On all other targets only what the PTX ISA
// promises may be relied on.
#define ERRORS_ARE_MEASURED (IS_MEASURED_GPU || __clj_sm_version() == 0)

// One instruction each. Denormal arguments and results count as zero. The errors are the promised
// ones, and in brackets the measured ones.
float __clj_approx_exp2(float x);   // 2.5 ulp, exact at 0 (2.5 u, exact for integers)
float __clj_approx_log2(float x);   // 4 u, absolute in (1/2, 2) (2.3 ulp elsewhere, exact at 1)
float __clj_approx_rcp(float x);    // 1 ulp (1.7 u)
float __clj_approx_rsqrt(float x);  // 2.15 u (1.5 ulp)
float __clj_approx_sqrt(float x);   // 2 u (0.94 ulp)
float __clj_approx_sin(float x);    // 2^-20.5 absolute in [-pi, pi]
float __clj_approx_cos(float x);    // 2^-20.5 absolute in [-pi, pi]

// The same with denormals, for three more instructions.
float __clj_full_exp2(float x);
float __clj_full_log2(float x);
float __clj_full_rsqrt(float x);
float __clj_full_sqrt(float x);
float __clj_full_divide(float x, float y);  // 2 ulp

// First estimates for Newton's method, good to about 2^-20. Denormals count as zero.
double __clj_estimate_rcp(double x);
double __clj_estimate_rsqrt(double x);

// x clamped to [0, 1], and 0 for NaN. It is free on the result of an fma.
float __clj_saturate(float x);
