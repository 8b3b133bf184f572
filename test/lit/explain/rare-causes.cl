// REQUIRES: ptxas
// RUN: %clj-ptx -S %s -o %t.ptx -arch=sm_90 --explain --explain-group=1024 2>&1 | FileCheck %s

#define FILL(a) for (int i = 0; i < 16; i++) a[i] = p[i]

// CHECK-DAG: in 'chosen': private array 'a' {{.*}}: a pointer into it changes at run time
kernel void chosen(global int *p) {
  int a[16];
  FILL(a);
  private int *at = a;
  while (*at) at++;
  *p = at[1];
}

// CHECK-DAG: in 'stored': private variable 'x' {{.*}}: its address is stored
kernel void stored(global int *p) {
  int x = *p;
  private int *volatile where = &x;
  *p = *where;
}

// CHECK-DAG: in 'as_value': private variable 'x' {{.*}}: its address is used as a value
kernel void as_value(global ulong *p) {
  int x = 0;
  *p = (ulong)&x;
}

// CHECK-DAG: in 'in_ptx': private variable 'x' {{.*}}: its address is passed to inline PTX
kernel void in_ptx(global int *p) {
  int x;
  asm volatile("st.u32 [%0], 1;" : : "l"(&x) : "memory");
  *p = x;
}

// CHECK-DAG: in 'by_group': private array 'a' {{.*}}: this index is not a constant
kernel void by_group(global int *p) {
  int a[16];
  FILL(a);
  *p = a[get_group_id(0)];
}

// CHECK-DAG: in 'counted_late': loop is not unrolled completely {{.*}}; it is unrolled by {{[0-9]+}}
kernel void counted_late(global const int *restrict in, global int *out, int n) {
  int sum = 0;
#pragma unroll
  for (int i = 0; i < n; i++) sum += in[i];
  *out = sum;
}

typedef struct { float a, b, c; } Triple;

// CHECK-DAG: in 'odd_struct': {{.*}}: its address is not known to be a multiple of 8; use a vector type, or align the struct
kernel void odd_struct(global const Triple *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = in[i].a + in[i].b;
}

typedef struct __attribute__((aligned(8))) { int whole; short part; } Mixed;

// CHECK-DAG: in 'mixed': {{.*}}: their types differ, or an index may wrap around
kernel void mixed(global const Mixed *in, global int *out) {
  size_t i = get_global_id(0);
  out[i] = in[i].whole + in[i].part;
}

// CHECK-DAG: in 'runs': {{.*}}its work-items form several runs that lie apart
kernel void runs(global float *p) {
  size_t i = get_global_id(0);
  p[i / 2 * 1024 + i % 2] = 0;
}

// CHECK-DAG: in 'too_wide': the kernel cannot run in work-groups of 1024, for lack of registers
kernel void too_wide(volatile global float *p) {
  float a[100];
  for (int i = 0; i < 100; i++) a[i] = p[i];
  for (int i = 0; i < 100; i++) p[i] = a[99 - i];
}

// CHECK-DAG: in 'scratch': the kernel reaches {{.*}}; its __local arguments may lower that
kernel void scratch(global int *p, local int *tile) { *tile = *p; }
