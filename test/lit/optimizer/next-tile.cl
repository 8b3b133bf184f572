// RUN: %clj-ptx %s -o %t.ptx --print-after=early-loads 2>&1 | FileCheck %s

#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

// The first tile is loaded before the loop, and each later one before the barrier of the one before.
// CHECK-LABEL: define {{.*}}@short_work(
// CHECK: load float, ptr addrspace(1)
// CHECK: = phi
// CHECK: store {{.*}} ptr addrspace(3)
// CHECK: load float, ptr addrspace(1)
// CHECK: @llvm.nvvm.barrier0
// CHECK: load float, ptr addrspace(3)
kernel void short_work(global const float *x, global float *out, int n) {
  local float tile[64];
  int id = get_local_id(0);
  float sum = 0;
  for (int i = 0; i < n; i += 64) {
    tile[id] = i + id < n ? x[i + id] : 0;
    SYNC;
    sum += tile[63 - id];
    SYNC;
  }
  out[get_global_id(0)] = sum;
}

// Long work needs its registers, unless the launch is small.
// CHECK-LABEL: define {{.*}}@long_work(
// CHECK-NOT: load float, ptr addrspace(1)
// CHECK: = phi
// CHECK: load float, ptr addrspace(1)
// CHECK: store {{.*}} ptr addrspace(3)
// RUN: %clj-ptx %s -o %t.ptx --variant=long_work/local:64/global:4096 --print-after=early-loads 2>&1 | FileCheck %s --check-prefix=SMALL
// SMALL: load float, ptr addrspace(1)
// SMALL: = phi
// SMALL: store {{.*}} ptr addrspace(3)
// SMALL: load float, ptr addrspace(1)
kernel void long_work(global const float *x, global float *out, int n, int m) {
  local float tile[64];
  float sum = 0;
  for (int i = 0; i < n; i += 64) {
    tile[get_local_id(0)] = x[i + get_local_id(0)];
    SYNC;
    for (int j = 0; j < m; j++) sum = sum * sum + tile[j];
    SYNC;
  }
  out[get_global_id(0)] = sum;
}

// CHECK-LABEL: define {{.*}}@stores(
// CHECK-NOT: load float, ptr addrspace(1)
// CHECK: = phi
// CHECK: load float, ptr addrspace(1)
// CHECK: store {{.*}} ptr addrspace(3)
kernel void stores(global const float *x, global float *out, int n) {
  local float tile[64];
  for (int i = 0; i < n; i += 64) {
    tile[get_local_id(0)] = x[i + get_local_id(0)];
    SYNC;
    out[i + get_local_id(0)] = tile[63 - get_local_id(0)];
    SYNC;
  }
}

// The 32 loads of the first phase leave no register to spare, but the last load is worth one.
// CHECK-LABEL: define {{.*}}@lone_load(
// CHECK-COUNT-33: load float, ptr addrspace(1)
// CHECK: @llvm.nvvm.barrier0
kernel void lone_load(global const float *x, global float *out, int width) {
  local float tile[64];
  int id = get_local_id(0);
  float column[32];
  for (int i = 0; i < 32; i++) column[i] = x[i * width + id];
  tile[id] = column[0];
  SYNC;
  float sum = x[width - id] + tile[63 - id];
  for (int i = 0; i < 32; i++) sum = sum * sum + column[i] * column[31 - i];
  out[id] = sum;
}
