// ptxas must not know the constants of 64-bit products whose factors multiply up.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s

// CHECK-LABEL: .entry growing(
// CHECK: xor.b32 %hidden, %hidden, 31; {{.*}} mad.lo.s64 {{.*}}, %factor,
kernel void growing(global ulong *x, int n) {
  ulong h = 0;
  for (int i = 0; i < n; i++) h = h * 31 + x[i];
  *x = h;
}

// CHECK-LABEL: .entry ordinary(
// CHECK-NOT: %hidden
// CHECK: ret;
kernel void ordinary(global ulong *x, long n) {
  ulong sum = 0;
  for (long i = 0; i < n; i++) sum += x[i * 12 + get_global_id(0) * 4096] * 1000;
  *x = sum;
}

// ptxas may inline a call, and so join the chains on both sides.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s --check-prefix=CALL
// CALL-DAG: xor.b32 %hidden, %hidden, 65535;
// CALL-DAG: xor.b32 %hidden, %hidden, 65533;
__attribute__((noinline)) ulong scaled(ulong h) { return h * 0xffff; }

kernel void called(global ulong *x) { *x = scaled(scaled(*x)) * 0xfffd; }
