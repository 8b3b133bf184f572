// Every cycle gets one entry, which chooses where to go on, at each level.
// RUN: %clj-ptx %s -o %t.ll && FileCheck %s < %t.ll
// RUN: %clj-ptx %s -O0 -o %t.ll && FileCheck %s < %t.ll

// CHECK-LABEL: @two_entries(
// CHECK: irr.guard:
// CHECK-NOT: {{^$}}
// CHECK: call void asm sideeffect "", ""()
kernel void two_entries(global int *x, int rounds) {
  int round = 0;
  if (x[get_global_id(0)]) goto middle;
  do {
    atomic_inc(x);
  middle:
    atomic_dec(x + 1);
  } while (++round < rounds);
}

// CHECK-LABEL: @one_entry(
// CHECK-NOT: irr.guard
kernel void one_entry(global int *x, int rounds) {
  int round = 0;
again:
  atomic_inc(x);
  if (++round < rounds) goto again;
}
