// A program that NVIDIA's compiler builds with -Werror must build here too.
// RUN: %clj-ptx -fsyntax-only -Werror -verify=wide,group %s
// RUN: %clj-ptx -fsyntax-only -Werror -Wlong-long -verify=wide-fails,group %s
// RUN: %clj-ptx -fsyntax-only -Werror=work-group-size -verify=wide,group-fails %s
// RUN: %clj-ptx -fsyntax-only -Werror -Wall -verify=wide-fails,group-fails %s

typedef long long wide; // wide-warning {{128 bits}} wide-fails-error {{128 bits}}

// RUN: echo 'kernel void k(global float *f, int n) { printf("%%*d", n, n); *f = 1.0L; }' \
// RUN:   | %clj-ptx -fsyntax-only -Werror - 2>&1 | FileCheck %s
// CHECK-DAG: warning: {{.*}}[-Wformat]
// CHECK-DAG: warning: {{.*}}[-Wlong-double]

// group-warning@+1 {{no NVIDIA GPU can launch this kernel}} group-fails-error@+1 {{no NVIDIA GPU}}
__attribute__((reqd_work_group_size(64, 32, 1))) kernel void large(void) {}
// group-warning@+1 {{at most 64 in dimension 2}} group-fails-error@+1 {{no NVIDIA GPU}}
__attribute__((reqd_work_group_size(1, 1, 128))) kernel void deep(void) {}
__attribute__((reqd_work_group_size(4, 4, 64), work_group_size_hint(64, 64, 1))) kernel void largest(void) {}
