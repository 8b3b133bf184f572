// A kernel's local memory counts each variable that it reaches, once.
// RUN: %clj-ptx -w %s -o %t.json && FileCheck %s < %t.json
// RUN: %clj-ptx -w -O0 -g --abi=cuda %s -o %t.ptx
// RUN: %clj-ptx -w -g %s -o %t.ptx
// RUN: not %clj-ptx -w -DLARGE %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=LARGE

__attribute__((noinline)) int exchange(int v) {
  local int slots[8192];
  slots[get_local_id(0)] = v;
  barrier(CLK_LOCAL_MEM_FENCE);
  return slots[v];
}

// CHECK: "twice"
// CHECK: "local_bytes": 32768
kernel void twice(global int *p) { *p = exchange(exchange(*p)); }

// CHECK: "never"
// CHECK: "local_bytes": 0
kernel void never(global int *p) { *p = 0; }

// CHECK: "more"
// CHECK: "local_bytes": 32832
// LARGE: error: kernel 'more' declares 65536 bytes of __local memory
kernel void more(global int *p) {
  if (p[1]) {
#ifdef LARGE
    local int own[8192];
#else
    local int own[16];
#endif
    own[get_local_id(0)] = *p;
    *p = exchange(*p) + own[p[2]];
  }
}
