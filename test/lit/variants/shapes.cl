// RUN: %clj-ptx %s -o - -cl-std=CL2.0 --variant-prospects | FileCheck %s --check-prefix=PROSPECTS --match-full-lines
// PROSPECTS: // variants: add/values:3/buffers:0,1/any-local/items/groups
// PROSPECTS-NEXT: // variants: numbered/buffers:0/items/groups
// PROSPECTS-NEXT: // variants: tiled/buffers:0
// PROSPECTS-NEXT: // variants: voting/buffers:0
// PROSPECTS-NEXT: // variants: waiting/buffers:0
// PROSPECTS-NEXT: // variants: changing/buffers:0/any-local/groups
// PROSPECTS-NOT: // variants: {{.*}}

// Work-items that take the same path run in step, with all loads before the first store.
// RUN: %clj-ptx %s -o - -cl-std=CL2.0 --variant=add/values:3=00040000/local:32/global:1024/zero-offset/items:2/groups:4 \
// RUN:   | FileCheck %s --check-prefix=STEP --implicit-check-not=bra
// STEP: .reqntid 128, 1, 1
// STEP-COUNT-4: ld.global
// STEP-COUNT-2: st.global

// Others run in turn.
// RUN: %clj-ptx %s -o - -cl-std=CL2.0 --variant=add/local:32/global:1024/zero-offset/items:2 | FileCheck %s --check-prefix=TURN
// TURN: bra
// TURN: st.global
// TURN: bra
// TURN: st.global
kernel void add(global float *y, global const float *x, float a, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}

kernel void numbered(global int *p) { p[get_global_id(0)] = get_group_id(0); }

// RUN: not %clj-ptx %s -o - -cl-std=CL2.0 --variant=tiled/local:32/global:64/zero-offset/groups:2 2>&1 | FileCheck %s --check-prefix=TILED
// TILED: error: kernel 'tiled' cannot have this variant: its work-groups cannot be joined in that way
kernel void tiled(global int *p) {
  local int first;
  if (get_global_id(0) % 32 == 0) first = p[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  p[get_global_id(0) + 1] = first;
}

kernel void voting(global int *p) { p[get_global_id(0)] = sub_group_any(p[get_global_id(0)]); }

kernel void waiting(volatile global int *p) {
  atomic_inc(p);
  while (*p < get_global_size(0)) {}
}

typedef struct {
  int values[40];
} Table;

kernel void changing(global int *p, Table table) {
  size_t i = get_global_id(0);
  table.values[p[i]]++;
  p[i] = table.values[i % 40];
}

// RUN: not %clj-ptx %s -o - -cl-std=CL2.0 --variant=counting 2>&1 | FileCheck %s --check-prefix=STATE
// STATE: error: kernel 'counting' cannot have this variant: it uses the program-scope variable 'count'
global int count;
kernel void counting(global int *p) { *p = count++; }

// RUN: not %clj-ptx %s -o - -cl-std=CL2.0 --variant=printing 2>&1 | FileCheck %s --check-prefix=PRINTS
// PRINTS: error: kernel 'printing' cannot have this variant: it calls printf
kernel void printing(int n) { printf("%d\n", n); }
