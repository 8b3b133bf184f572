// Each source file is a unit of debug information, and ptxas takes each table of names only once.
// RUN: %clj-ptx -g %s -DMAIN -c -o %t.main.bc && %clj-ptx -g %s -c -o %t.helper.bc
// RUN: %clj-ptx %t.main.bc %t.helper.bc -o - | FileCheck %s
// RUN: %clj-ptx -O0 -lineinfo %t.main.bc %t.helper.bc -o - | FileCheck %s
// RUN: %clj-ptx -g -O0 %t.main.bc %s -o - | FileCheck %s

// CHECK: .section .debug_info
// CHECK-NOT: .debug_pub

int triple(int x);

#ifdef MAIN
kernel void k(global int *p) { p[1] = triple(p[0]); }
#else
int triple(int x) { return 3 * x; }
#endif
