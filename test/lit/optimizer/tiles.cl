// RUN: %clj-ptx -S %s -o - | FileCheck %s
// RUN: %clj-ptx -S %s -o %t.ptx --print-after=store-sinking 2>&1 | FileCheck %s --check-prefix=SUNK

// Both arms share one store, so the next load need not wait for it.
// SUNK-LABEL: @padded(
// SUNK-NOT: store float
// SUNK: [[VALUE:%[0-9]+]] = phi float
// SUNK: store float [[VALUE]], ptr addrspace(3)
// SUNK-NOT: store float
// SUNK: barrier
kernel void padded(global const float *restrict in, global float *out, int n, int row, int width) {
  local float tile[64 * 65];
  int x = get_local_id(0);
#pragma unroll
  for (int y = 0; y < 4; y++) {
    if (row + y < n && x + y < width) tile[x * 65 + y] = in[(row + y) * n + x];
    else tile[x * 65 + y] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[x] = tile[4 * x];
}

// All rows are read from one address.
// CHECK-LABEL: .entry rows(
// CHECK: ld.shared.u32 {{.*}}, {{\[}}[[ROW:%rd[0-9]+]]];
// CHECK: ld.shared.u32 {{.*}}, {{\[}}[[ROW]]+132];
// CHECK: ld.shared.u32 {{.*}}, {{\[}}[[ROW]]+264];
kernel void rows(local const uint *tile, global uint *out, uint y, uint x) {
  *out = tile[y * 33 + x] ^ tile[(y + 1) * 33 + x] ^ tile[(y + 2) * 33 + x];
}

// In global memory an unsigned index may wrap around.
// CHECK-LABEL: .entry wrapping(
// CHECK-NOT: +4]
kernel void wrapping(global const uint *in, global uint *out, uint i) { *out = in[i] ^ in[i + 1]; }

// CHECK-LABEL: .entry fields(
// CHECK: ld.shared.u8 {{.*}}+8192]
kernel void fields(global uchar *out, local uchar *table, uint k, ulong lane) {
  *out = table[((k & 3) | (k << 5 & 0x1f80) | 0x2000) | (lane & 31) * 4];
}

#define PRODUCT(row)                                       \
  float sums[8] = {0};                                     \
  for (int k = 0; k < 32; k++) {                           \
    _Pragma("unroll") for (int i = 0; i < 8; i++) {        \
      sums[i] += a[(row) + i / 2 * 33] * b[k * 33 + i % 2]; \
    }                                                      \
  }                                                        \
  *out = vload8(0, sums);

// A product of tiles is unrolled completely.
// CHECK-LABEL: .entry product(
// CHECK-NOT: bra
// CHECK-COUNT-256: fma.rn.f32
// CHECK-NOT: bra
kernel void product(local const float *a, local const float *b, global float8 *out, int x) {
  PRODUCT(x + k)
}

// An address that comes from the data does not become an offset.
// CHECK-LABEL: .entry looked_up(
// CHECK: bra
kernel void looked_up(local const float *a, local const float *b, global float8 *out) {
  PRODUCT(as_int(b[k]))
}

// Unrolling the inner loop first would leave the array in memory.
// CHECK-LABEL: .entry into_array(
// CHECK-NOT: .local
// CHECK: ret;
kernel void into_array(local const float *a, local const float *b, global float *out, int x, int y, int n) {
  float sums[16] = {0};
  for (int t = 0; t < n; t++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < 16; i++) {
      float sum = 0;
      for (int k = 0; k < 64; k++) sum += a[x + i * 64 + k] * b[k * 16 + y];
      sums[i] += sum;
    }
  }
  for (int i = 0; i < 16; i++) out[get_global_id(0) + i * n] = sums[i];
}
