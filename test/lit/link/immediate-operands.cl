// An "i" or "n" operand needs to be constant only after inlining and unrolling.
// RUN: %clj-ptx -O0 %s -o - | FileCheck %s
// RUN: %clj-ptx -O0 -g %s -o - | FileCheck %s
// RUN: %clj-ptx %s -o - | FileCheck %s
// RUN: %clj-ptx -c -DHELPER %s -o %t.helper.bc && %clj-ptx -c -DKERNELS %s -o %t.kernels.bc
// RUN: %clj-ptx -O0 %t.helper.bc %t.kernels.bc -o - | FileCheck %s
// RUN: %clj-ptx -verify -DVARIABLE -O0 %s -o %t.ptx
// RUN: %clj-ptx -verify -DVARIABLE %s -o %t.ptx

uint mask(uint x, uint bits);

#ifndef KERNELS
__attribute__((noinline)) uint mask(uint x, uint bits) {
  // expected-error@+1 {{the constraint 'n' needs a constant}}
  asm volatile("and.b32 %0, %0, %1;" : "+r"(x) : "i"(bits));
  return x;
}
#endif

#ifndef HELPER
uint low_bits(uint count) { return (1 << count) - 1; }
uint keep(uint x, uint count) { return count < 32 ? mask(x, low_bits(count)) : x; }

// CHECK-LABEL: .entry inlined(
// CHECK: and.b32 {{.*}}, 4294967280;
// CHECK: and.b32 {{.*}}, 127;
// CHECK: and.b32 {{.*}}, 8;
kernel void inlined(global uint *p) {
  p[0] = mask(p[0], 0xfffffff0);
  p[1] = keep(keep(p[1], 7), 32);
  p[2] = mask(p[2], popcount(255));
}

constant uint table[] = {11, 22};

// CHECK-LABEL: .entry unrolled(
// CHECK: and.b32 {{.*}}, 11;
// CHECK: and.b32 {{.*}}, 22;
// CHECK: and.b32 {{.*}}, 33;
// CHECK: and.b32 {{.*}}, 44;
// CHECK: and.b32 {{.*}}, 100;
// CHECK: and.b32 {{.*}}, 110;
// CHECK: and.b32 {{.*}}, 111;
// CHECK: and.b32 {{.*}}, 7;
// CHECK: and.b32 {{.*}}, 9;
kernel void unrolled(global uint *p) {
  uint x = p[0], own[] = {33, 44};
  for (int i = 0; i < 2; i++) x = mask(x, table[i]);
  for (int i = 0; i < 2; i++) x = mask(x, own[i]);
#pragma nounroll
  for (int i = 0; i < 2; i++)
    for (int j = 0; j <= i; j++) x = mask(x, 100 + 10 * i + j);
  for (int i = 0; i < 2; i++) x = mask(x, i ? 9 : 7);
  p[0] = x;
}

// CHECK-LABEL: .entry obstructed(
// CHECK-DAG: and.b32 {{.*}}, 62;
// CHECK-DAG: and.b32 {{.*}}, 61;
// CHECK-DAG: and.b32 {{.*}}, 70;
// CHECK-DAG: and.b32 {{.*}}, 71;
kernel void obstructed(global uint *p) {
  uint x = p[0];
  for (int i = 2; i > 0; i--) {
    if (x == 3) break;
    x = mask(x, 60 + i);
  }
  for (int i = 0; i < 2; i++) {
    barrier(CLK_GLOBAL_MEM_FENCE);
    x = mask(x, min(70 + i, 99));
  }
  p[0] = x;
}

// CHECK-LABEL: .entry either(
// CHECK: mad.lo.u32 {{%r[0-9]+}}, {{%r[0-9]+}}, 5, {{%r[0-9]+}};
kernel void either(global uint *p) {
  asm("mad.lo.u32 %0, %0, %1, %2;" : "+r"(p[0]) : "rn"(5), "ir"(p[1]));
}

// A loop that the operand does not vary in stays.
// CHECK-LABEL: .entry rolled(
// CHECK: and.b32 {{.*}}, 55;
// CHECK: and.b32 {{.*}}, 56;
// CHECK-NOT: and.b32 {{.*}}, 55;
kernel void rolled(global uint *p) {
#pragma nounroll
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 2; j++) p[i] = mask(p[i], 55 + j);
}
#endif

#ifdef VARIABLE
kernel void variable(global uint *p) {
  for (uint i = 0; i < p[0]; i++) p[1] = mask(p[1], i);
}
#endif
