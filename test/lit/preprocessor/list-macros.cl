// RUN: %clj-ptx -E -dM -cl-std=CL1.2 -DPLAIN '-DSTR(x)=#x' -DGONE -UGONE -UM_E %s \
// RUN:   | FileCheck %s --implicit-check-not=GONE --implicit-check-not=__FAST_RELAXED_MATH__
// RUN: %clj-ptx -E -dM -cl-std=CL3.0 -cl-fast-relaxed-math %s | FileCheck %s --check-prefix=CL3

#define LIST(a,   ...)   a  /* */ __VA_ARGS__

// CHECK: #define LIST(a,...) a __VA_ARGS__
// CHECK-NOT: #define M_E {{[0-9]}}
// CHECK: #define PLAIN 1
// CHECK: #define STR(x) #x
// CHECK: #define __NVPTX__ 1
// CHECK: #define __NV_CL_C_VERSION 120
// CHECK: #define __OPENCL_C_VERSION__ 120
// CHECK: #define cl_khr_fp64 1

// CL3: #define ATOMIC_VAR_INIT(value) (value)
// CL3: #define __FAST_RELAXED_MATH__ 1
// CL3: #define __OPENCL_C_VERSION__ 300
// CL3: #define __opencl_c_generic_address_space 1
