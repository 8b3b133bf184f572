// An address that is computed as an integer constant follows its variable to global memory.
// RUN: %clj-ptx %s -o - | FileCheck %s --implicit-check-not=ld.const
// RUN: %clj-ptx -O0 %s -o - | FileCheck %s --implicit-check-not=ld.const

// CHECK-DAG: .global {{.*}} table[80000]
// CHECK-DAG: .global {{.*}} text[6]
constant int table[20000] = {10, 20, 30, 40};
constant char text[] = "hello";

// CHECK-LABEL: .entry reads(
// CHECK-COUNT-2: ld.global.nc.u32
kernel void reads(global int *out, int i) {
  out[0] = *(constant int *)((size_t)table + 4) + ((constant int *)((size_t)table + 8))[i];
}

// CHECK-LABEL: .entry prints(
// CHECK: mov.u64 {{.*}}, text;
kernel void prints(void) { printf("%s", (constant char *)((size_t)text + 1)); }
