// Each kernel runs as 4 groups of 64, with buffers of 1024 zeros. The lines of its races, and no
// others, say "race"; text after a colon must be part of a report.
#define KERNEL(name) kernel void name(global int *a, global int *b, global int *sync)
#define G ((int)get_global_id(0))
#define L ((int)get_local_id(0))
#define GROUP ((int)get_group_id(0))
#define LOCAL CLK_LOCAL_MEM_FENCE
#define GLOBAL CLK_GLOBAL_MEM_FENCE
#define FLAG(i) ((volatile global atomic_int *)sync + (i))

// ---- Barriers

KERNEL(own_elements) {
  a[G] += b[G] + b[0];
}

KERNEL(missing_barrier) {
  local int t[64];
  t[L] = G;  // race: barrier(CLK_LOCAL_MEM_FENCE) is missing
  a[G] = t[63 - L];  // race: of local variable 't'
}

KERNEL(missing_second_barrier) {
  local int t[64];
  for (int i = 0; i < 2; i++) {
    t[L] = G + i;  // race
    barrier(LOCAL);
    a[G] += t[63 - L];  // race
  }
}

KERNEL(both_barriers) {
  local int t[64];
  for (int i = 0; i < 2; i++) {
    t[L] = G + i;
    barrier(LOCAL);
    a[G] += t[63 - L];
    barrier(LOCAL);
  }
}

KERNEL(global_flag_for_local_memory) {
  local int t[64];
  t[L] = G;  // race: lacks CLK_LOCAL_MEM_FENCE
  barrier(GLOBAL);
  a[G] = t[63 - L];  // race
}

KERNEL(local_flag_for_global_memory) {
  a[G] = G;  // race: lacks CLK_GLOBAL_MEM_FENCE
  barrier(LOCAL);
  b[G] = a[G ^ 1];  // race
}

KERNEL(global_flag) {
  a[G] = G;
  barrier(GLOBAL);
  b[G] = a[G ^ 1];
}

KERNEL(barrier_between_groups) {
  a[G] = G;  // race: no barrier orders different work-groups
  barrier(GLOBAL);
  b[G] = a[G ^ 64];  // race
}

KERNEL(last_reader_writes) {
  b[G] = a[GROUP];  // race
  if (L == 63) a[GROUP] = 1;  // race
}

KERNEL(read_of_another_group_is_remembered) {
  if (G == 0 || GROUP == 3) b[G] = a[0];  // race
  barrier(GLOBAL);
  if (G == 255) a[0] = 1;  // race
}

KERNEL(collective) {
  a[G] = work_group_reduce_add(G) + work_group_broadcast(G, 3) + work_group_scan_inclusive_add(1);
}

// ---- Sub-groups

KERNEL(sub_group_barrier_in_sub_group) {
  local int t[64];
  t[L] = G;
  sub_group_barrier(LOCAL);
  a[G] = t[L ^ 31];
}

KERNEL(sub_group_barrier_across_sub_groups) {
  local int t[64];
  t[L] = G;  // race
  sub_group_barrier(LOCAL);
  a[G] = t[L ^ 32];  // race
}

KERNEL(read_of_another_sub_group_is_remembered) {
  b[G] = a[GROUP];  // race
  sub_group_barrier(GLOBAL);
  if (L == 0) a[GROUP] = 1;  // race
}

KERNEL(shuffle_is_no_barrier) {
  local int t[64];
  t[L] = G;  // race
  int v = sub_group_broadcast(G, 0);
  a[G] = v + t[L ^ 1];  // race
}

// ---- Values, sizes and pointers

KERNEL(equal_writes) {
  a[0] = 7;
  ((global int4 *)b)[1] = (int4)(1, 2, 3, 4);
}

KERNEL(different_writes) {
  if (L == 0) a[0] = GROUP;  // race: at offset 0 of global buffer 'a'
}

KERNEL(equal_write_hides_another) {
  if (G == 0) a[0] = 1;
  if (G <= 1) a[0] = 2;  // race
}

KERNEL(neighbouring_bytes) {
  ((global char *)a)[G] = G;
  ((global short *)b)[G] += G;
}

KERNEL(byte_within_word) {
  if (G == 0) a[1] = -1;  // race: at offset 6 of
  if (G == 200) b[0] = ((global char *)a)[6];  // race
}

typedef struct { int x[3]; } Triple;

KERNEL(neighbouring_structs) {
  ((global Triple *)a)[G] = ((global Triple *)b)[G];
}

KERNEL(struct_copy) {
  ((global Triple *)a)[G] = ((global Triple *)a)[G + 1];  // race
}

KERNEL(overlapping_vstore) {
  vstore2((int2)G, 0, a + G);  // race
}

void put(int *p, int value) {
  *p = value;
}

KERNEL(through_a_helper) {
  int own;
  put(&own, G);
  put(&a[G / 2], own);  // race: in 'put', called from
}

KERNEL(through_a_stored_pointer) {
  global int *both[2] = {a, b};
  both[G & 1][G / 4] = G;  // race
}

KERNEL(through_an_integer) {
  local char t[64];
  *(local char *)((size_t)t + L / 2) = L;  // race
}

KERNEL(lanes_of_one_vector) {
  global int4 *v = (global int4 *)a + G / 2;
  if (G & 1) v->x = G;
  else b[G] = v->w = v->y + 1;
}

// ---- Atomics

KERNEL(histogram) {
  local int bins[4];
  if (L < 4) bins[L] = 0;
  barrier(LOCAL);
  atomic_inc(&bins[L & 3]);
  barrier(LOCAL);
  if (L < 4) atomic_add(&a[L], bins[L]);
}

KERNEL(plain_increment) {
  a[G & 3]++;  // race: use an atomic function
}

KERNEL(cleared_beside_atomics) {
  if (G == 0) a[0] = 0;  // race
  barrier(GLOBAL);
  atomic_inc(a);  // race: atomic write
}

KERNEL(counter_hands_out_places) {
  a[atomic_inc(sync)] = G;
}

KERNEL(counter_orders_nothing) {
  a[G] = G;  // race: only after mem_fence
  if (atomic_inc(sync) == 255) b[0] = a[0] + a[255];  // race
}

KERNEL(swap_loop) {
  int old;
  do {
    old = a[G & 1];
  } while (atomic_cmpxchg(&a[G & 1], old, as_int(as_float(old) + 1)) != old);
}

#define BIN(n) ((4 * GROUP + L - (n) * ((4 * GROUP + L) / (n))) * 2 + 1)
#define INCREMENT(read, swapped) \
  for (int old = read; atomic_cmpxchg(swapped, old, old + 1) != old; old = read)

KERNEL(swap_loops_with_addresses_spelled_apart) {
  INCREMENT(a[BIN(20)], &a[BIN(20)]);
  INCREMENT(b[G < 9 ? G % 3 : G % 5], &b[G < 9 ? G % 3 : G % 5]);
  INCREMENT(sync[0], sync);
  INCREMENT(sync[L % 7 + 1], sync + L % 7 + 1);
}

KERNEL(swap_loop_on_a_local_float) {
  local float sums[4];
  if (L < 4) sums[L] = 0;
  barrier(LOCAL);
  union { float real; int bits; } old;
  float *generic_sums = sums;
  do {
    old.real = generic_sums[2];
  } while (atomic_cmpxchg((local int *)&sums[2], old.bits, as_int(old.real + 1)) != old.bits);
}

KERNEL(swap_that_stores_another_element) {
  int other = a[BIN(20)];  // race
  atomic_cmpxchg(&a[BIN(19)], 0, other + 1);  // race
}

KERNEL(swap_that_expects_from_another_buffer) {
  int guess = b[0];  // race
  atomic_cmpxchg(a, guess, 1);
  atomic_inc(b);  // race
}

KERNEL(scope_too_narrow) {
  atomic_fetch_add_explicit(FLAG(0), 1, memory_order_relaxed, memory_scope_work_group);  // race: need memory_scope_device
}

KERNEL(scope_of_the_group) {
  atomic_fetch_add_explicit(FLAG(GROUP), 1, memory_order_relaxed, memory_scope_work_group);
}

// ---- Releases. The reader is the first of its group, so it must let the writer run.

#define SEND(order, scope) atomic_store_explicit(FLAG(0), 1, memory_order_##order, memory_scope_##scope)
#define AWAIT(i, order) while (!atomic_load_explicit(FLAG(i), memory_order_##order, memory_scope_device))

KERNEL(release_and_acquire) {
  if (G == 63) { a[0] = 1; SEND(release, device); }
  if (L == 0) { AWAIT(0, acquire); b[G] = a[0]; }
}

KERNEL(no_release) {
  if (G == 63) { a[0] = 1; SEND(relaxed, device); }  // race
  if (L == 0) { AWAIT(0, acquire); b[G] = a[0]; }  // race
}

KERNEL(no_acquire) {
  if (G == 63) { a[0] = 1; SEND(release, device); }  // race
  if (L == 0) { AWAIT(0, relaxed); b[G] = a[0]; }  // race
}

KERNEL(write_after_release) {
  if (G == 63) { SEND(release, device); a[0] = 1; }  // race
  if (L == 0) { AWAIT(0, acquire); b[G] = a[0]; }  // race
}

KERNEL(fences) {
  if (G == 63) {
    a[0] = 1;
    atomic_work_item_fence(GLOBAL, memory_order_release, memory_scope_device);
    SEND(relaxed, device);
  }
  if (L == 0) {
    AWAIT(0, relaxed);
    atomic_work_item_fence(GLOBAL, memory_order_acquire, memory_scope_device);
    b[G] = a[0];
  }
}

KERNEL(fence_too_narrow) {
  if (G == 63) {
    a[0] = 1;  // race
    atomic_work_item_fence(GLOBAL, memory_order_release, memory_scope_work_group);
    SEND(relaxed, device);
  }
  if (G == 64) { AWAIT(0, acquire); b[G] = a[0]; }  // race
}

KERNEL(chain_of_releases) {
  if (G == 0) { a[0] = 1; SEND(release, device); }
  if (G == 64) { AWAIT(0, acquire); atomic_store(FLAG(1), 1); }
  if (G == 128) { AWAIT(1, acquire); a[0] = 2; }
}

// ---- The idioms of OpenCL 1.x

KERNEL(last_group_sums) {
  local bool last;
  volatile global int *partial = a;
  if (L == 0) {
    partial[GROUP] = G;
    mem_fence(GLOBAL);
    last = atomic_inc(sync) == 3;
  }
  barrier(LOCAL);
  if (last && L < 4) b[L] = partial[3 - L];
  if (last && L == 0) *sync = 0;
}

KERNEL(all_fence_and_one_counts) {
  local bool last;
  a[G] = G;
  mem_fence(GLOBAL);
  barrier(LOCAL);
  if (L == 0) last = atomic_inc(sync) == 3;
  barrier(LOCAL);
  if (last) b[L] = a[L] + a[L + 64] + a[L + 128] + a[255 - L];
}

KERNEL(volatile_flag) {
  volatile global int *ready = sync;
  if (G == 63) { a[0] = 1; mem_fence(GLOBAL); *ready = 1; }
  if (L == 0) { while (!*ready); b[G] = a[0]; }
}

KERNEL(volatile_flag_without_fence) {
  volatile global int *ready = sync;
  if (G == 63) { a[0] = 1; *ready = 1; }  // race
  if (L == 0) { while (!*ready); b[G] = a[0]; }  // race
}

void lock(volatile global int *mutex) {
  while (atomic_cmpxchg(mutex, 0, 1) != 0);
}

KERNEL(one_lock) {
  lock(sync);
  a[0]++;
  atomic_xchg(sync, 0);
}

KERNEL(lock_freed_by_a_store) {
  lock(sync);
  a[0]++;
  mem_fence(GLOBAL);
  *(volatile global int *)sync = 0;
}

KERNEL(two_locks) {
  lock(sync + (G & 1));
  a[0]++;  // race
  atomic_xchg(sync + (G & 1), 0);
}

KERNEL(local_lock) {
  local int mutex, sum;
  if (L == 0) mutex = sum = 0;
  barrier(LOCAL);
  for (bool done = false; !done;) {
    if (atomic_xchg(&mutex, 1) == 0) {
      sum += L;
      done = true;
      atomic_xchg(&mutex, 0);
    }
  }
  barrier(LOCAL);
  a[G] = sum;
}

KERNEL(turns_in_reverse) {
  volatile local int turn;
  if (L == 0) turn = 63;
  barrier(LOCAL);
  while (turn != L);
  a[GROUP] += L;
  mem_fence(LOCAL | GLOBAL);
  turn = L - 1;
}

// ---- Asynchronous copies

KERNEL(copy_and_wait) {
  local int t[64];
  event_t copied = async_work_group_copy(t, a + 64 * GROUP, 64, 0);
  wait_group_events(1, &copied);
  b[G] = t[63 - L];
}

KERNEL(read_before_the_wait) {
  local int t[64];
  event_t copied = async_work_group_copy(t, a + 64 * GROUP, 64, 0);  // race: wait_group_events is missing
  if (L == 63) b[G] = t[0];  // race
  wait_group_events(1, &copied);
}

KERNEL(a_barrier_is_no_wait) {
  local int t[64];
  async_work_group_copy(t, a + 64 * GROUP, 64, 0);  // race: wait_group_events is missing
  barrier(LOCAL);
  b[G] = t[L];  // race
}

KERNEL(wait_for_the_wrong_event) {
  local int t[2][64];
  event_t first = async_work_group_copy(t[0], a + 64 * GROUP, 64, 0);
  event_t second = async_work_group_strided_copy(t[1], a, 64, 2, 0);  // race: lacks this copy's event
  wait_group_events(1, &first);
  b[G] = t[0][L];
  b[G] += t[1][L];  // race
  wait_group_events(1, &second);
  b[G] += t[1][63 - L];
}

KERNEL(two_copies_in_turn) {
  local int t[2][64];
  event_t events[2];
  events[0] = async_work_group_copy(t[0], a, 64, 0);
  for (int i = 0; i < 40; i++) {
    events[~i & 1] = async_work_group_copy(t[~i & 1], a + i, 64, 0);
    wait_group_events(1, &events[i & 1]);
    b[G] += t[i & 1][63 - L];
    barrier(LOCAL);
  }
}

KERNEL(shared_listed_and_null_events) {
  local int t[24][32];
  event_t events[20], none = 0;
  for (int i = 0; i < 20; i++) events[i] = async_work_group_copy(t[i], a, 32, 0);
  async_work_group_copy(t[20], a, 32, events[3]);
  wait_group_events(20, events);
  for (int i = 0; i <= 20; i++) b[G] += t[i][L / 2];
  async_work_group_copy(t[21], a, 32, none);
  wait_group_events(1, &none);
  b[G] += t[21][L / 2];
}

KERNEL(copy_without_a_barrier) {
  local long2 t[64];
  t[L] = G;  // race
  event_t copied = async_work_group_copy((global long2 *)a + 64 * GROUP, t, 64, 0);  // race: asynchronous read
  wait_group_events(1, &copied);
}
