// LLVM takes cubic time over a long chain of addresses, so opaque identities keep chains short.
// RUN: %clj-ptx --emit=ll %s -o - | FileCheck %s
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=PTX

#define TEN(step, n) step(n##0) step(n##1) step(n##2) step(n##3) step(n##4) \
                     step(n##5) step(n##6) step(n##7) step(n##8) step(n##9)
#define FORTY(step) TEN(step, 1) TEN(step, 2) TEN(step, 3) TEN(step, 4)

// CHECK-LABEL: @short_chain(
// CHECK-NOT: strip.invariant.group
#define STEP(i) if (sum > i) sum += *p; p += n;
kernel void short_chain(global float *p, global float *out, int n, float sum) {
  TEN(STEP, 1)
  *out = sum;
}

// CHECK-LABEL: @long_chain(
// CHECK: call {{.*}} @llvm.strip.invariant.group
kernel void long_chain(global float *p, global float *out, int n, float sum) {
  FORTY(STEP)
  *out = sum;
}

// The back end would make a chain of these.
// CHECK-LABEL: @rows(
// CHECK: call {{.*}} @llvm.strip.invariant.group.p1(ptr addrspace(1) %p)
// PTX-LABEL: .entry rows(
// PTX-COUNT-40: ld.global.v4.f32
#define ROW(i) sum = sum * sum + vload4(0, p + i * n);
kernel void rows(global const float *p, global float4 *out, int n, float4 sum) {
  FORTY(ROW)
  *out = sum;
}

// So would unrolling, inside LLVM's own pipeline. Each link is cut beforehand.
// CHECK-LABEL: @unrolled(
// CHECK-COUNT-64: call {{.*}} @llvm.strip.invariant.group
kernel void unrolled(global float *p, global float *out, int n, float sum) {
#pragma unroll
  for (int i = 0; i < 70; i++) {
    STEP(i)
  }
  *out = sum;
}
