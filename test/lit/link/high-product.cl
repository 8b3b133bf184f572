// ptxas loses the carry if it fuses mul.hi.u32 with a 64-bit subtraction.
// RUN: %clj-ptx %s -DOP=- -o - | FileCheck %s --implicit-check-not=mul.hi
// RUN: %clj-ptx %s -DOP=+ -o - | FileCheck %s --check-prefix=SUM
// RUN: %clj-ptx %s -DOP=- -DAPART -o - | FileCheck %s --check-prefix=APART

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

// A subtraction in another kernel changes nothing here.
// APART-LABEL: .entry apart(
// APART: mul.hi.u32
#ifdef APART
kernel void apart(global uint *x, uint a) { *x = mul_hi(*x, a); }

// But ptxas may inline a call.
// APART-LABEL: .func {{.*}} product(
// APART-NOT: mul.hi
// APART: mul.wide.u32 %whole
__attribute__((noinline)) uint product(uint a, uint b) { return mul_hi(a, b); }
kernel void caller(global long *x, uint a, uint b) { *x -= product(a, b); }
#endif
