// A variant computes each floating-point result with the general code's instructions.

// The product reaches the sum only past a branch, so the general code does not fuse them.
// RUN: %clj-ptx %s -o - --variant=apart/values:1=01000000 | FileCheck %s --check-prefix=APART
// APART-NOT: bra
// APART: mul.rn.f32
// APART: add.rn.f32
kernel void apart(global float *p, int scales) {
  float x = p[0];
  if (scales) x *= p[1];
  p[2] = x + p[3];
}

// A known divisor is still approximated by the GPU, and not exactly by ptxas.
// RUN: %clj-ptx %s -o - --variant=divide/values:1=00004040 | FileCheck %s --check-prefix=DIVIDE
// DIVIDE: %dynamic_smem_size
// DIVIDE: div.full.f32
kernel void divide(global float *p, float divisor) { p[0] /= divisor; }

// Multiplying by one flushes a denormal. Other factors become operands, and exact products fold.
// RUN: %clj-ptx %s -o - -cl-denorms-are-zero --variant=scale/values:1=0000803f,2=0000803f | FileCheck %s --check-prefix=ONE
// RUN: %clj-ptx %s -o - --variant=scale/values:1=00000040,2=00004040 | FileCheck %s --check-prefix=SIX
// ONE: mul.rn.ftz.f32
// SIX-NOT: mul.rn
// SIX: mul.rn.f32 {{.*}}, 0f40C00000;
kernel void scale(global float *p, float a, float b) { p[0] *= a * b; }

// A quotient that overflows has some value, which is left to the GPU.
// RUN: %clj-ptx %s -o - --variant=quotient/values:1=00000080,2=ffffffff | FileCheck %s --check-prefix=OVERFLOW
// RUN: %clj-ptx %s -o - --variant=quotient/values:2=07000000 | FileCheck %s --check-prefix=SEVEN
// OVERFLOW: div.s32
// SEVEN-NOT: div.s32
// SEVEN: st.global
kernel void quotient(global int *p, int dividend, int divisor) { *p = dividend / divisor; }

// An int that overflows wraps, as in the general code.
// RUN: %clj-ptx %s -o - --variant=wraps/values:1=00000040 | FileCheck %s --check-prefix=WRAPS
// WRAPS: shl.b32 {{.*}}, 30;
// WRAPS: setp.gt.s32
kernel void wraps(global int *p, int factor) { p[0] = p[1] * factor > 0; }

// In the general code too, a negation whose bits are stored keeps those of a NaN, and ptxas cannot
// evaluate a root in the iterations that it unrolls.
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=GENERAL
// GENERAL-LABEL: .entry signs(
// GENERAL-DAG: xor.b32 {{.*}}, 0x80000000;
// GENERAL-DAG: abs.f32
// GENERAL-LABEL: .entry roots(
// GENERAL: %dynamic_smem_size
// GENERAL: sqrt.approx
kernel void signs(global float *p) {
  p[0] = -p[0];
  p[1] = fabs(p[1]) + 1;
}

kernel void roots(global float *p, int n) {
  for (int i = 0; i < n; i++) p[i] = sqrt((float)i);
}

// Nor can it merge two approximations, which a variant might have apart.
// GENERAL-LABEL: .entry inverse(
// GENERAL: rcp.approx
// GENERAL: xor.b32
// GENERAL: rcp.approx
kernel void inverse(global float *p) { *p = native_recip(native_recip(*p)); }

// A maximum may be negative though one operand is a magnitude, as that may be a NaN.
// RUN: %clj-ptx %s -o - --variant=maximum/values:1=01000000 | FileCheck %s --check-prefix=MAXIMUM
// MAXIMUM: max.f32
// MAXIMUM: setp
kernel void maximum(global float *p, int n) {
  p[0] = fmax(n ? fabs(p[0]) : p[1], -1) < 0 ? 3 : 5;
}

// All of a double is hidden, or its exponent would show that it narrows to zero.
// RUN: %clj-ptx %s -o - --variant=narrow/values:1=0100000000000000 | FileCheck %s --check-prefix=NARROW
// NARROW: cvt.rn.f32.f64
kernel void narrow(global float *p, double tiny) { *p = isnan(tiny) ? 5 : tiny; }
