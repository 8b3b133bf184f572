// Sizes and arguments become constants. The entry keeps its parameters, and other kernels go.
// RUN: %clj-ptx %s -o - --variant=sum/values:2=04000000,3=00040000/local:64/global:1024/zero-offset/distinct:0,1/aligned:0,1 \
// RUN:   | FileCheck %s --implicit-check-not=bra --implicit-check-not=%%ntid --implicit-check-not=other
// CHECK: .entry sum(
// CHECK: .param .u32 sum_param_3
// CHECK: .reqntid 64, 1, 1
// CHECK: ld.global.nc.v4.f32
// CHECK: st.global.f32
// CHECK: "reqd_work_group_size(64,1,1)"

// RUN: %clj-ptx %s -o - --abi=cuda --variant=sum/values:2=04000000/local:64/registers:24 \
// RUN:   | FileCheck %s --check-prefix=CUDA
// CUDA: .entry sum(
// CUDA: .maxnreg 24
// CUDA: .entry sum$range(
// CUDA: .maxnreg 24
kernel void sum(global float *out, global const float *in, int width, int rows) {
  int row = get_global_id(0);
  if (row >= rows) return;
  float total = 0;
  for (int i = 0; i < width; i++) total += in[row * width + i];
  out[row] = total;
}

// A buffer that is written may be the one that is read, unless the variant says otherwise.
// RUN: %clj-ptx %s -o - --variant=other/distinct:2 | FileCheck %s --check-prefix=ALIASED
// ALIASED: ld.global.nc.u32
// ALIASED-NOT: .nc.
kernel void other(global int *out, global const int *in, global const int *index) {
  size_t i = get_global_id(0);
  out[i] = in[index[i]];
}
