// ptxas would merge these with a comparison, and get that wrong.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s

// CHECK-LABEL: .entry greater(
// CHECK: cvt.s32.s16 %wide0, %rs{{[0-9]+}}; cvt.s32.s16 %wide1, -7; max.s32 %wide0, %wide0, %wide1; cvt.u16.u32 %rs
kernel void greater(global short *x) { x[0] = max(x[1], (short)-7); }

// CHECK-LABEL: .entry lesser(
// CHECK: cvt.u32.u16 %wide0, %rs{{[0-9]+}}; cvt.u32.u16 %wide1, %rs{{[0-9]+}}; min.u32 %wide0, %wide0, %wide1;
kernel void lesser(global ushort *x) { x[0] = min(x[1], x[9]); }
