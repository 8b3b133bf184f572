// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefixes=CHECK,OPENCL --implicit-check-not=tex.
// RUN: %clj-ptx --abi=cuda %s -o - | FileCheck %s --check-prefixes=CHECK,CUDA --implicit-check-not=suq
// RUN: %clj-ptx --emit=json %s -o - | FileCheck %s --check-prefix=JSON

// A pixel is read again after a write, and written although a later write replaces it.
// CHECK-LABEL: .entry again(
// OPENCL-NEXT: .param .surfref again_param_0
// CUDA-NEXT: .param .align 16 .b8 again_param_0[32]
// CHECK: suld.b.2d
// CHECK: sust.p.2d
// CHECK: suld.b.2d
// CHECK: sust.p.2d
// JSON: "type": "image2d_depth_t"
// JSON: "read_write"
kernel void again(read_write image2d_depth_t image) {
  write_imagef(image, (int2)0, read_imagef(image, (int2)0) + 1);
  write_imagef(image, (int2)0, read_imagef(image, (int2)0) + 1);
}
