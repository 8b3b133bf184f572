// ptxas may lose a neg or abs of halves, so their sign is changed as a bit.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s --implicit-check-not=neg.f16 --implicit-check-not=abs.f16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK-LABEL: .entry one(
// CHECK-DAG: xor.b16 %rs{{[0-9]+}}, %rs{{[0-9]+}}, 0x8000;
// CHECK-DAG: and.b16 %rs{{[0-9]+}}, %rs{{[0-9]+}}, 0x7fff;
kernel void one(global half *x, global half2 *y) { *y *= (half2)(fabs(x[0] + x[2]), -x[4]); }

// CHECK-LABEL: .entry two(
// CHECK-DAG: xor.b32 %r{{[0-9]+}}, %r{{[0-9]+}}, 0x80008000;
// CHECK-DAG: and.b32 %r{{[0-9]+}}, %r{{[0-9]+}}, 0x7fff7fff;
kernel void two(global half2 *x) { x[0] = fmax(-x[1], fabs(x[2] + x[4])); }
