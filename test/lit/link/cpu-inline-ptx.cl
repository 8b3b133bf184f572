// The CPU device refuses a program only if no kernel of it can finish without inline PTX.
// RUN: not %clj-ptx run %s --device cpu --kernel probe --global 1 p=0 2>&1 | FileCheck %s
// RUN: %clj-ptx run %s -DGUARDED --device cpu --kernel guarded --global 1 p=0 --print p | FileCheck %s --check-prefix=GUARDED
// RUN: %clj-ptx run %s -DEMPTY --device cpu --kernel empty --global 1 p=3,4,5 --print p | FileCheck %s --check-prefix=EMPTY

int lane(void) {
  int id;
  // CHECK: cpu-inline-ptx.cl:[[@LINE+2]]:3: error: inline PTX cannot run on the CPU device
  // CHECK-NOT: work-item
  asm("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
}

kernel void probe(global int *p) { *p = lane(); }

kernel void on_both_paths(global int *p) {
  if (*p) {
    *p = lane();
  } else {
    asm volatile("trap;");
  }
}

#ifdef GUARDED
// GUARDED: 7
kernel void guarded(global int *p) { *p = *p ? lane() : 7; }
#endif

#ifdef EMPTY
// EMPTY: 4 3 6
kernel void empty(global int *p) {
  int a = p[0], b = p[1], c = p[2];
  asm volatile("" ::: "memory");
  asm("" : "=r"(p[0]), "=r"(p[1]) : "1"(a), "0"(b));
  asm volatile(" " : "+r"(c) : "r"(a));
  p[2] = c + 1;
}
#endif
