// REQUIRES: ptxas
// RUN: %clj-ptx %s -arch=sm_90 -o %t.cubin --resource-usage 2>&1 | FileCheck %s
// RUN: head -c 4 %t.cubin | FileCheck %s --check-prefix=ELF

// LLVM lacks these architectures.
// RUN: %clj-ptx %s -arch=sm_103 -o %t.cubin --resource-usage 2>&1 | FileCheck %s
// RUN: %clj-ptx %s -arch=sm_110 -o %t.cubin --resource-usage 2>&1 | FileCheck %s

// CHECK: reverse: {{[1-9][0-9]*}} registers, 0 bytes spilled, 0 bytes of stack, 256 bytes of shared memory
// ELF: ELF
__kernel void reverse(__global int *data) {
  __local int tile[64];
  tile[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = tile[63 - get_local_id(0)];
}
