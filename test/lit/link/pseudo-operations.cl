// Passes name their opaque operations. The IR that is written has inline PTX in their place, and so
// compiles again.
// RUN: %clj-ptx %s --print-after=final-verification -o %t.ll 2>&1 | FileCheck %s --check-prefix=NAMED --implicit-check-not=" asm "
// RUN: FileCheck %s --check-prefix=WRITTEN --implicit-check-not=__clj_pseudo < %t.ll
// RUN: %clj-ptx %t.ll -o - | FileCheck %s
// RUN: %clj-ptx %s -o %t.bc && %clj-ptx %t.bc -o - | FileCheck %s

// NAMED: call i64 @__clj_pseudo.wide_product.4(i32 %
// WRITTEN: call i64 asm "mul.wide.s32 $0, $1, 4;", "=l,r"(i32 %
// CHECK: mul.wide.s32 %rd{{[0-9]+}}, %r{{[0-9]+}}, 4;
kernel void column(global const float *restrict x, global float *restrict out, int n) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum += x[k * n + (int)get_global_id(0)];
  out[get_global_id(0)] = sum;
}
