// A format that cannot be traced is compared with each literal that the program keeps.
// RUN: %clj-ptx --emit=ll -O0 %S/../../exec/library/printf-stored.cl -o - | FileCheck %s
// RUN: %clj-ptx --emit=ll %S/../../exec/library/printf-stored.cl -o - | FileCheck %s
// RUN: %clj-ptx -O0 %S/../../exec/library/printf-stored.cl -o %t.ptx
// RUN: %clj-ptx %S/../../exec/library/printf-stored.cl -o %t.ptx
// RUN: not %clj-ptx %s -o - 2>&1 | FileCheck %s --check-prefix=PRIVATE

// CHECK-DAG: c"%.2x,%.2x\0A\00"
// CHECK-DAG: c"%u\0A\00"
// CHECK-DAG: c"%o\0A\00"
// CHECK-DAG: c"%lu;%d,%d\0A\00"
// CHECK-DAG: c"row %d,%d\0A\00"
// CHECK-DAG: c"row %u,%u\0A\00"
// CHECK-DAG: c"member %x\0A\00"
// CHECK-DAG: c"%d\0A\00"

// The characters themselves must be in constant memory.
kernel void k(int n) {
  char format[] = "%d";
  // PRIVATE: stored.cl:[[@LINE+1]]:10: error: {{.*}}__constant
  printf(format, n);
}
