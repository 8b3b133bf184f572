// RUN: %clj-ptx -S %s -o %t.ptx --explain=coalescing 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: %clj-ptx -S %s -o %t.ptx --explain=coalescing --abi=cuda 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark

// 32 floats fill 4 sectors. At a stride of 8 bytes they lie in 8.
// CHECK: coalescing.cl:[[@LINE+6]]:14: remark: in 'every_other': read of 'in' is not coalesced: the stride between work-items is 8 bytes, so a warp touches 8 sectors of 32 bytes where 4 would do [--explain=coalescing]
// CHECK-NEXT: out[i] = in[2 * i];
// CHECK-NEXT: ^
// CHECK-NEXT: note: work-groups of 256 are assumed
kernel void every_other(global const float *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = in[2 * i];
}

// CHECK: :[[@LINE+3]]:{{.*}}remark: in 'transpose': write to 'out' is not coalesced: the stride between work-items is 4 * height bytes, so a warp touches up to 16 sectors of 32 bytes where 4 would do
kernel void transpose(global const float *in, global float *out, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1);
  out[x * height + y] = in[y * width + x];
}

// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'volume': write to 'out' is not coalesced: the stride between work-items depends on '{{[ab]}}' and '{{[ab]}}'
kernel void volume(global float *out, int a, int b) {
  out[get_global_id(0) * a * b] = 0;
}

// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'from_memory': write to 'out' is not coalesced: the stride between work-items is known only at run time
kernel void from_memory(global float *out, constant int *pitch) {
  out[get_global_id(0) * *pitch] = 0;
}

// CHECK: :[[@LINE+5]]:{{.*}}remark: in 'gather': read of 'in' is indirect
// CHECK: :[[@LINE+3]]:{{.*}}note: the address depends on this read
kernel void gather(global const float *in, global const int *index, global float *out) {
  size_t i = get_global_id(0);
  int j = index[i];
  out[i] = in[j];
}

// The remark stands in the helper, and is made once for all of the loop's copies.
// CHECK: :[[@LINE+3]]:{{.*}}remark: in 'rows': read of 'in' is not coalesced: the stride between work-items is 4 * n bytes
float row_sum(global const float *row, int n) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum += row[k];
  return sum;
}
kernel void rows(global const float *in, global float *out, int n) {
  out[get_global_id(0)] = row_sum(in + get_global_id(0) * n, n);
}

// Each of the rest is as good as can be, so none gets a remark.
kernel void shifted_and_reversed(global const float *in, global float *out, int n) {
  int i = get_global_id(0);
  out[n - i] = in[i + 1] + in[max(i - 1, 0)] + in[0] + in[i / 4];
}

kernel void flattened(global float *out, int width, int pitch) {
  int i = get_global_id(0);
  out[i / width * pitch + i % width] = 0;
}

kernel void one_lane(global float *out, int n, int last) {
  int i = get_global_id(0);
  if (get_local_id(0) == 0) out[i * n] = 0;
  if (i == last) out[i * n + 1] = 1;
}

typedef struct { float x, y, z, w; } Point;
kernel void whole_structs(global const Point *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = in[i].x + in[i].y + in[i].z + in[i].w;
}

kernel void vectors(global const float *in, global float8 *restrict out, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    vstore4(vload4(i, in), i, (global float *)out);
}
