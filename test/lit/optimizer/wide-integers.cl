// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s --implicit-check-not=addc --implicit-check-not=subc --implicit-check-not=clz
// Code that is 128 bits wide only through its constants is done in 64.

// CHECK-LABEL: .entry product(
// CHECK-NOT: mul.hi
// CHECK: mad.lo.s64
// CHECK-NOT: mul.hi
kernel void product(global ulong *out, ulong x) { *out = x * 0x9e3779b97f4a7c15ULL + 1ULL; }

// CHECK-LABEL: .entry modular(
// CHECK: mul.wide.s32
// CHECK: rem.s64
kernel void modular(global long *out, int i, int j, long m) { *out = 1LL * i * j % m; }

// CHECK-LABEL: .entry compared(
// CHECK-NOT: setp
// CHECK: setp.lt.s64
// CHECK-NOT: setp
kernel void compared(global int *out, int i, long n) { *out = i * 8LL < n; }

// CHECK-LABEL: .entry converted(
// CHECK: cvt.rn.f32.s64
kernel void converted(global float *out, int i) { *out = i * 3LL; }
