// RUN: %clj-ptx --abi=cuda %s -o - | FileCheck %s

#define TEN(x) x x x x x x x x x x
#define SUM(sampler)                                  \
  float2 at = 0;                                      \
  TEN(TEN(at += read_imagef(image, sampler, at).xy;)) \
  *out = at;

// With a sampler parameter, a hundred copies of the code for all modes would take long to compile.
// CHECK-LABEL: .entry any_sampler(
// CHECK-NOT: tex.
// CHECK-COUNT-100: call.uni
// CHECK: ret;
kernel void any_sampler(image2d_t image, sampler_t sampler, global float2 *out) { SUM(sampler) }

// CHECK-LABEL: .entry one_sampler(
// CHECK-NOT: call.uni
// CHECK-COUNT-100: tex.2d
// CHECK-NOT: call.uni
// CHECK: ret;
kernel void one_sampler(image2d_t image, global float2 *out) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  SUM(nearest)
}
