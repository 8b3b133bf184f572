// RUN: %clj-ptx -S %s -o %t.ptx --explain=private-memory 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark
// RUN: FileCheck %s --check-prefix=PTX --input-file %t.ptx

#define FILL(a) for (int i = 0; i < 16; i++) a[i] = p[i]

// CHECK: private-memory.cl:[[@LINE+6]]:{{.*}}remark: in 'loaded': private array 'bins' (64 bytes) stays in memory: this index depends on a value from memory [--explain=private-memory]
// CHECK: :[[@LINE+4]]:{{.*}}note: which is read here
kernel void loaded(global int *p) {
  int bins[16];
  FILL(bins);
  int bin = p[20];
  p[0] = bins[bin];
}

// CHECK: :[[@LINE+4]]:{{.*}}remark: in 'id': {{.*}} depends on the work-item's id
kernel void id(global int *p) {
  int a[16];
  FILL(a);
  p[0] = a[get_local_id(0)];
}

// CHECK: :[[@LINE+4]]:{{.*}}remark: in 'argument': {{.*}} depends on the argument 'which'
kernel void argument(global int *p, int which) {
  int a[16];
  FILL(a);
  p[0] = a[which];
}

// CHECK: :[[@LINE+6]]:{{.*}}remark: in 'counter': {{.*}} changes in a loop that is not unrolled completely
// CHECK: :[[@LINE+4]]:3: note: give this loop a constant trip count
kernel void counter(global int *p, int n) {
  int a[16];
  FILL(a);
  for (int i = 0; i < n; i++)
    p[0] ^= a[i] * i;
}

__attribute__((noinline)) void change(int *value) { *value *= *value; }

// CHECK: :[[@LINE+3]]:{{.*}}remark: in 'passed': private variable 'x' (4 bytes) stays in memory: its address is passed to 'change', which is not inlined
kernel void passed(global int *p) {
  int x = *p;
  change(&x);
  *p = x;
}

// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'kept': private variable 'x' {{.*}}: it is volatile
kernel void kept(global int *p) {
  volatile int x = *p;
}

// PTX-LABEL: .entry kept(
// PTX: st{{.*}}.local
// PTX-LABEL: .entry in_registers(
// PTX-NOT: .local
kernel void in_registers(global int *p) {
  int a[16];
  FILL(a);
  for (int i = 0; i < 16; i++) p[i] = a[15 - i];
}
