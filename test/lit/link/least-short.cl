// ptxas would let the result of these be 32768.
// RUN: %clj-ptx %s -o - | FileCheck %s --implicit-check-not=neg.s16 --implicit-check-not=sub.s16 \
// RUN:   --implicit-check-not=abs.s16

// CHECK-LABEL: .entry negated(
// CHECK: mul.lo.s16 %rs{{[0-9]+}}, %rs{{[0-9]+}}, -1;
kernel void negated(global const short *in, global int *out) { *out = (short)-*in; }

// CHECK-LABEL: .entry difference(
// CHECK: mad.lo.s16 %rs{{[0-9]+}}, %rs{{[0-9]+}}, -1, 7;
kernel void difference(global const short *in, global int *out) { *out = (short)(7 - *in); }

// CHECK-LABEL: .entry magnitude(
// CHECK: abs.s32 %wide, %wide; cvt.u16.u32 %rs{{[0-9]+}}, %wide;
kernel void magnitude(global const short *in, global int *out) { *out = (short)abs(*in); }
