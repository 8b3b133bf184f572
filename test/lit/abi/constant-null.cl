// The constant bank starts at address 0, so a table leaves it if its address may be taken for null.
// RUN: %clj-ptx -DPARAMETER %s -o - | FileCheck %s --check-prefix=MOVED
// RUN: %clj-ptx -DPARAMETER -O0 %s -o - | FileCheck %s --check-prefix=MOVED
// RUN: %clj-ptx -DINTEGER %s -o - | FileCheck %s --check-prefix=MOVED
// RUN: %clj-ptx -DINTEGER -O0 %s -o - | FileCheck %s --check-prefix=MOVED
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=STAYS
// RUN: %clj-ptx -DASSEMBLY %s -o - | FileCheck %s --check-prefix=STAYS
// RUN: %clj-ptx -DASSEMBLY -O0 %s -o - | FileCheck %s --check-prefix=STAYS

// MOVED: .global {{.*}} table[16]
// STAYS: .const {{.*}} table[16]
constant int table[4] = {1, 2, 3, 4};

__attribute__((noinline)) int read_unless(constant int *p, constant int *none, int i) {
  return p == none ? -1 : p[i];
}

kernel void k(global int *out, int i) {
#if defined(PARAMETER)
  out[0] = read_unless(table, 0, i) + read_unless(table + i, table, i);
#elif defined(INTEGER)
  size_t address = out[1] ? (size_t)table : 0;
  out[0] = address ? ((constant int *)address)[i] : -1;
#elif defined(ASSEMBLY)
  size_t address = (size_t)(table + i);
  asm("ld.const.u32 %0, [%1];" : "=r"(out[0]) : "l"(address));
#else
  out[0] = read_unless(table, table + out[1], i) + read_unless(table + i, table, i);
#endif
}
