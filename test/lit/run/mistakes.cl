// Everyday mistakes are named at their lines. races.cl, uninitialized.cl and time-limit.cl have more.

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel shift 2>&1 | FileCheck %s --check-prefix=SHIFT
kernel void shift(global const int *in, global int *out) {
  local int t[64];
  int l = get_local_id(0);
  t[l] = in[get_global_id(0)];
  out[get_global_id(0)] = l ? t[l] - t[l - 1] : 0;
  // SHIFT: error: {{.*}}mistakes.cl:[[@LINE-1]]: data race: read at offset 0 of local variable 't'
  // SHIFT: mistakes.cl:[[@LINE-3]]: conflicts with this write
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel histogram 2>&1 | FileCheck %s --check-prefix=BINS
kernel void histogram(global const int *in, global int *out) {
  out[in[get_global_id(0)] & 3]++;
  // BINS: error: {{.*}}mistakes.cl:[[@LINE-1]]: data race: {{.*}} global buffer 'out'
  // BINS: hint: {{.*}} use an atomic function
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel wrong_fence 2>&1 | FileCheck %s --check-prefix=FENCE
kernel void wrong_fence(global const int *in, global int *out) {
  local int t[64];
  int l = get_local_id(0);
  t[l] = in[l];
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[get_global_id(0)] = t[63 - l];
  // FENCE: error: {{.*}}mistakes.cl:[[@LINE-1]]: data race: {{.*}} local variable 't'
  // FENCE: hint: the barrier at {{.*}}mistakes.cl:[[@LINE-3]] lacks CLK_LOCAL_MEM_FENCE
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel sum 2>&1 | FileCheck %s --check-prefix=SUM
kernel void sum(global const int *in, global int *out) {
  int s;
  for (int i = 0; i < 4; i++) s += in[i];
  out[get_global_id(0)] = s;
  // SUM: error: {{.*}}mistakes.cl:[[@LINE-1]]: uninitialised value from private variable 's'
  // SUM: mistakes.cl:[[@LINE-4]]: declared here
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel helper 2>&1 | FileCheck %s --check-prefix=HELPER
int at(global const int *p, int i) { return p[i]; }
// HELPER: error: {{.*}}mistakes.cl:[[@LINE-1]]: out-of-bounds read of 4 bytes at offset 512 of global buffer 'in'
kernel void helper(global const int *in, global int *out) {
  int a = at(in, get_global_id(0));
  int b = at(in, get_global_id(0) + 1);
  // HELPER-NEXT: in 'at', called from {{.*}}mistakes.cl:[[@LINE-1]]
  out[get_global_id(0)] = a + b;
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel overrun 2>&1 | FileCheck %s --check-prefix=LOCAL
kernel void overrun(global const int *in, global int *out) {
  local int t[64];
  t[get_local_id(0) + 1] = *in;
  // LOCAL: error: {{.*}}mistakes.cl:[[@LINE-1]]: out-of-bounds write of 4 bytes at offset 256 of local variable 't'
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel diverge 2>&1 | FileCheck %s --check-prefix=BARRIER
kernel void diverge(global const int *in, global int *out) {
  if (get_global_id(0) >= 100) return;
  barrier(CLK_LOCAL_MEM_FENCE);
  // BARRIER: error: {{.*}}mistakes.cl:[[@LINE-1]]: barrier not reached by all work-items of the group: work-item 100 has returned
}

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel copies -w 2>&1 \
// RUN:   | FileCheck %s --check-prefix=COPY --implicit-check-not=error
kernel void copies(global const int *in, global int *out) {
  local int t[64];
  int l = get_local_id(0);
  event_t copied = async_work_group_copy(t + l, in + l, 1, 0);
  // COPY-DAG: error: {{.*}}mistakes.cl:[[@LINE-1]]: the arguments of an asynchronous copy differ
  wait_group_events(1, &copied);
  copied = async_work_group_strided_copy(t, in, 64, l == 63 ? 2 : 1, 0);
  // COPY-DAG: error: {{.*}}mistakes.cl:[[@LINE-1]]: the arguments of an asynchronous copy differ
  wait_group_events(1, &copied);
  if (l == 0) copied = async_work_group_copy(t, in, 64, 0);
  // COPY-DAG: error: {{.*}}mistakes.cl:[[@LINE-1]]: asynchronous copy not reached by all work-items
  wait_group_events(1, &copied);
}
