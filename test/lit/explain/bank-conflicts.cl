// RUN: %clj-ptx -S %s -o %t.ptx --explain=bank-conflicts 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark -DWAYS=8
// RUN: %clj-ptx -S %s -o %t.ptx --explain=bank-conflicts --explain-group=32,8 --abi=cuda 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark -DWAYS=16

// A column of 32 words a row lies in one bank. With one word of padding it lies in all.
// CHECK: bank-conflicts.cl:[[@LINE+7]]:{{.*}}remark: in 'columns': read of 'tile' has 32-way bank conflicts: the stride between work-items is 128 bytes [--explain=bank-conflicts]
__attribute__((reqd_work_group_size(32, 32, 1)))
kernel void columns(global float *data) {
  local float tile[32][32], padded[32][33];
  int x = get_local_id(0), y = get_local_id(1);
  tile[y][x] = padded[y][x] = data[32 * y + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[32 * y + x] = tile[x][y] + padded[x][y] + tile[y][0];
}

// Rows of 16 words alternate between two banks, so half of a warp's rows meet.
// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'shape': write to 'scratch' has [[WAYS]]-way bank conflicts: the stride between work-items is 64 bytes
kernel void shape(local float *scratch) {
  scratch[16 * get_local_id(0) + get_local_id(1)] = 0;
}

// Only the four lanes that take the branch count.
// CHECK: :[[@LINE+3]]:{{.*}}remark: in 'few': write to 'scratch' has 4-way
kernel void few(local float *scratch) {
  int i = get_local_id(0);
  if (i < 4) scratch[32 * i] = 0;
}

// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'unknown': write to 'scratch' may have bank conflicts: the stride between work-items is 4 * n bytes, which should be an odd multiple of 4
kernel void unknown(local float *scratch, int n) {
  scratch[n * get_local_id(0)] = 0;
}

// Wide elements go by parts of the warp, and narrow ones share words.
kernel void none(local float4 *wide, local long *longs, local char *bytes, local int *rows, int n) {
  int i = get_local_id(0);
  wide[i] = 0;
  longs[i] = 0;
  bytes[i] = 0;
  rows[n * get_local_id(1) + i] = 0;
}
