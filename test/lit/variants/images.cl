// Constant samplers and tables are no state, so a variant gets its own copy.
// RUN: %clj-ptx %s -o - --variant=read/values:2=02000000/local:8,8/global:64,64/zero-offset/items:2 | FileCheck %s
// RUN: %clj-ptx %s -o - --abi=cuda --variant=read/values:2=02000000/local:8,8/global:64,64/zero-offset/items:2 | FileCheck %s
// CHECK-NOT: .entry write
// CHECK-COUNT-2: tex.2d
constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant float weights[] = {1, 2, 3, 5, 8, 13, 21, 34};

kernel void read(read_only image2d_t in, write_only image2d_t out, int step) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(out, at, read_imagef(in, nearest, at * step) * weights[at.x & 7]);
}

kernel void write(write_only image2d_t out) { write_imagef(out, (int2)0, 1); }
