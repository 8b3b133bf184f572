// RUN: not %clj-ptx %s -o - --variant=absent 2>&1 | FileCheck %s -DWHY="there is no such kernel"
// RUN: not %clj-ptx %s -o - --variant=k/values:1=00 2>&1 | FileCheck %s -DWHY="parameter 1 is no value of 1 bytes"
// RUN: not %clj-ptx %s -o - --variant=k/distinct:7 2>&1 | FileCheck %s -DWHY="only buffers can be distinct or aligned"
// RUN: not %clj-ptx %s -o - --variant=k/local:16 2>&1 | FileCheck %s -DWHY="it requires another local size"
// RUN: not %clj-ptx %s -o - --variant=k -O0 2>&1 | FileCheck %s -DWHY="variants need optimisation"
// CHECK: error: kernel '{{.*}}' cannot have this variant: [[WHY]]

// RUN: not %clj-ptx %s -o - --variant=k/items:2 2>&1 | FileCheck %s --check-prefix=FLAG
// RUN: not %clj-ptx %s -o - --variant=k/local:8/global:20 2>&1 | FileCheck %s --check-prefix=FLAG
// RUN: not %clj-ptx %s -o - --variant=k/colour:red 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: invalid value in '--variant=k/{{.*}}': expected a variant
__attribute__((reqd_work_group_size(8, 1, 1))) kernel void k(global int *p, int n) { *p = n; }
