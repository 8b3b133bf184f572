// Inline PTX can read a __constant parameter with ld.const only while that is in the bank.
// RUN: %clj-ptx %s -o - | FileCheck %s
// RUN: not %clj-ptx --abi=cuda %s -o - 2>&1 | FileCheck %s --check-prefix=MOVED

// CHECK: .ptr .const
// CHECK: ld.const.u32
kernel void k(global int *out, constant int *table, int i) {
  // MOVED: assembly.cl:[[@LINE+2]]:3: error: inline PTX cannot use '.const' here
  // MOVED-NOT: error
  asm("ld.const.u32 %0, [%1];" : "=r"(*out) : "l"(table + i));
}
