// RUN: %clj-ptx -arch=sm_80 %s -o - | FileCheck %s --implicit-check-not=bf16
// RUN: %clj-ptx -arch=sm_75 %s -o - | FileCheck %s --check-prefix=OLD --implicit-check-not=bf16
// RUN: %clj-ptx -arch=sm_50 -O0 --abi=cuda %s -o - | FileCheck %s --check-prefix=OLD --implicit-check-not=bf16
// RUN: not %clj-ptx -DMIXED %s -fsyntax-only 2>&1 | FileCheck %s --check-prefix=MIXED

// OLD: .entry pairs
// CHECK-LABEL: .entry pairs
// CHECK-COUNT-2: cvt.rn.bf16x2.f32
// CHECK-COUNT-2: fma.rn.bf16x2
// CHECK-COUNT-2: max.bf16x2
kernel void pairs(global bfloat164 *p, float4 x) { p[0] = fmax(convert_bfloat164(x) * 3, p[1]); }

// CHECK-LABEL: .entry single
// CHECK: fma.rn.bf16 %
kernel void single(global bfloat16 *p) { p[0] -= p[1]; }

#ifdef MIXED
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// MIXED: :[[@LINE+1]]:{{.*}} error: {{.*}}'bfloat16'{{.*}}'half2'
half2 mixed(half2 x, bfloat16 y) { return x + y; }
#endif
