// Floating-point options belong to the object that was compiled with them.
// RUN: %clj-ptx -c %s -o %t.main.bc
// RUN: %clj-ptx -c %S/Inputs/forms.cl -o %t.plain.bc
// RUN: %clj-ptx -c -cl-fp32-correctly-rounded-divide-sqrt %S/Inputs/forms.cl -o %t.precise.bc
// RUN: %clj-ptx -c -cl-fast-relaxed-math %S/Inputs/forms.cl -o %t.relaxed.bc
// RUN: %clj-ptx %t.main.bc %t.precise.bc -o - | FileCheck %s --check-prefix=PRECISE
// RUN: %clj-ptx %s %t.relaxed.bc -o - | FileCheck %s --check-prefix=RELAXED
// RUN: %clj-ptx -O0 %s %t.precise.bc -o - | FileCheck %s --check-prefix=UNOPTIMIZED

// Options beside a source are for that source. With objects alone, they add to each object's own.
// RUN: %clj-ptx -cl-fast-relaxed-math %s %t.plain.bc -o - | FileCheck %s --check-prefix=BESIDE
// RUN: %clj-ptx -cl-fast-relaxed-math %t.main.bc %t.precise.bc -o - \
// RUN:   | FileCheck %s --check-prefix=ADDED

// An object of format 1 fixed its divisions and its flushing, and left its functions to the link.
// RUN: %clj-ptx %s %S/Inputs/forms-format-1.bc -o - | FileCheck %s --check-prefix=OLD
// RUN: %clj-ptx -cl-fp32-correctly-rounded-divide-sqrt %s %S/Inputs/forms-format-1.bc -o - \
// RUN:   | FileCheck %s --check-prefix=OLD-PRECISE

float quotient(float x, float y);
float root(float x);
float2 sines(float2 x);

// PRECISE-LABEL: .entry divisions(
// PRECISE-DAG: div.full.f32
// PRECISE-DAG: div.rn.f32
// OLD-LABEL: .entry divisions(
// OLD-DAG: div.full.f32
// OLD-DAG: div.rn.f32
kernel void divisions(global float2 *p) {
  float2 v = *p;
  *p = (float2)(v.x / v.y, quotient(v.x, v.y));
}

// PRECISE-LABEL: .entry roots(
// PRECISE-DAG: sqrt.approx.f32
// PRECISE-DAG: sqrt.rn.f32
// UNOPTIMIZED-DAG: sqrt.approx.f32
// UNOPTIMIZED-DAG: sqrt.rn.f32
// ADDED-LABEL: .entry roots(
// ADDED-DAG: sqrt.approx.ftz.f32
// ADDED-DAG: sqrt.rn.ftz.f32
// OLD-LABEL: .entry roots(
// OLD-NOT: sqrt.rn
// OLD-PRECISE-LABEL: .entry roots(
// OLD-PRECISE-NOT: sqrt.approx
// OLD-PRECISE: sqrt.rn.f32
// OLD-PRECISE-NOT: sqrt.approx
// Code that keeps denormals is never inlined into code that flushes them.
// BESIDE-LABEL: .entry roots(
// BESIDE-NOT: ftz
// BESIDE: ret;
kernel void roots(global float2 *p) { *p = (float2)(sqrt(p->x), root(p->y)); }

// The CPU device keeps the forms apart too. The relaxed sine is only absolutely accurate.
// RUN: %clj-ptx run %s %t.relaxed.bc --device cpu --kernel both_sines --global 1 p=1e-7,1 --print p \
// RUN:   | FileCheck %s --check-prefix=CPU
// CPU: 1e-07 0{{$}}
kernel void both_sines(global float2 *p) { *p = (float2)(sin(p->x), sines(p->xx).x); }

// RELAXED-LABEL: .entry own_sine(
// RELAXED-NOT: sin.approx
// BESIDE-LABEL: .entry own_sine(
// BESIDE: sin.approx
kernel void own_sine(global float2 *p) { *p = sin(*p); }

// RELAXED-LABEL: .entry other_sine(
// RELAXED: sin.approx
// BESIDE-LABEL: .entry other_sine(
// BESIDE-NOT: sin.approx
// ADDED-LABEL: .entry other_sine(
// ADDED: sin.approx
kernel void other_sine(global float2 *p) { *p = sines(*p); }

// RELAXED-LABEL: .entry product(
// RELAXED: mul{{(.rn)?}}.ftz.f32
// BESIDE-LABEL: .entry product(
// BESIDE: mul{{(.rn)?}}.f32
// OLD-LABEL: .entry product(
// OLD: mul{{(.rn)?}}.ftz.f32
