// REQUIRES: ptxas
// RUN: %clj-ptx -S %s -o %t.ptx -arch=sm_90 --explain=resources 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=spills
// RUN: %clj-ptx -S %s -o %t.ptx -arch=sm_90 --explain=resources -Xptxas -maxrregcount=24 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FEW
// RUN: %clj-ptx %s -o %t.cubin -arch=sm_90 --resource-usage -Xptxas=-O3,-maxrregcount=24 2>&1 \
// RUN:   | FileCheck %s --check-prefix=USAGE
// RUN: not %clj-ptx %s -o %t.cubin -Xptxas --nonsense 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: error: ptxas failed
// WRONG: nonsense
// RUN: %clj-ptx %s -o %t.cubin -Xptxas -v,-warn-spills,-maxrregcount=24 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=USAGE,WARNING
// RUN: not %clj-ptx %s -o %t.cubin -Xptxas --version 2>&1 | FileCheck %s --check-prefix=VERSION
// VERSION: Ptx optimizing assembler

// A multiprocessor has 228 KiB, and a group takes 1 KiB more than it asks for: 5 groups of 4 warps.
// CHECK: resources.cl:[[@LINE+3]]:13: remark: in 'tiled': the kernel uses {{[0-9]+}} registers, 0 bytes of private memory and 40960 bytes of local memory on sm_90 [--explain=resources]
// CHECK: remark: in 'tiled': the kernel reaches an occupancy of 31% (20 of 64 warps) in work-groups of 128, limited by local memory
__attribute__((reqd_work_group_size(128, 1, 1)))
kernel void tiled(global float *p) {
  local float tile[10240];
  tile[get_local_id(0)] = *p;
  barrier(CLK_LOCAL_MEM_FENCE);
  *p = tile[(int)*p];
}

// CHECK: remark: in 'busy': {{.*}} in work-groups of 256, limited by registers
// FEW: remark: in 'busy': the kernel uses 24 registers
// FEW: remark: in 'busy': the kernel spills {{[0-9]+}} bytes of registers to memory
// FEW: remark: in 'busy': the kernel reaches an occupancy of 100% (64 of 64 warps) in work-groups of 256 [
// USAGE: busy: 24 registers
// WARNING: ptxas warning{{.*}} spilled {{.*}}busy
kernel void busy(volatile global float *p) {
  float a[48];
  for (int i = 0; i < 48; i++) a[i] = p[i];
  for (int i = 0; i < 48; i++) p[i] = a[47 - i];
}
