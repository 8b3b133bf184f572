// ptxas loses the carry if it fuses mul.hi.u32 with a 64-bit subtraction.
// RUN: %clj-ptx %s -DOP=- -o - | FileCheck %s --implicit-check-not=mul.hi
// RUN: %clj-ptx %s -DOP=+ -o - | FileCheck %s --check-prefix=SUM

// CHECK: mul.wide.u32 %whole
// SUM: mul.hi.u32
kernel void reduced(global long *x, uint a, uint b) { *x = mul_hi(a, b) OP *x; }

// It would regroup the two products if the upper half were unpacked.
// CHECK-LABEL: .entry scaled(
// CHECK-NOT: mov.b64 {
// CHECK: shr.u64 %upper
kernel void scaled(global uint *x, uint a, int n) {
#pragma unroll 1
  for (int i = 0; i < n; i++) x[i] = mul_hi(x[i], a) * a;
}
