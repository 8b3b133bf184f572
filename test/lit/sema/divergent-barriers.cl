// RUN: %clj-ptx -fsyntax-only -verify %s

#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void direct(void) {
  if (get_local_id(0) < 32) // expected-note {{this condition can differ between work-items}}
    barrier(0);             // expected-warning {{every work-item of a group must reach this barrier}}
}

// One mistake gives one warning.
kernel void early_return(int n) {
  int id = get_group_id(0) * get_local_size(0) + get_local_id(0);
  bool outside = n > 0 && id >= n;
  if (outside) return;   // expected-note {{can differ}}
  work_group_barrier(0); // expected-warning {{this barrier}}
  barrier(0);
}

kernel void loops(global int *in, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) // expected-note {{can differ}}
    barrier(0);                                                  // expected-warning {{this barrier}}
  for (int i = 0; i < n; i++) {
    barrier(0);                         // expected-warning {{this barrier}}
    if (in[get_local_id(0) + i]) break; // expected-note {{can differ}}
  }
}

kernel void jumps(void) {
  switch (get_local_id(1) % 2) { // expected-note {{can differ}}
    case 0: barrier(0);          // expected-warning {{this barrier}}
  }
  if (get_local_id(1) & 1) goto end; // expected-note {{can differ}}
  barrier(0);                        // expected-warning {{this barrier}}
end:;
}

int own_id(void) { return get_local_id(0); }
void later(void);
void wait_below(int id, int limit) {
  if (id < limit) // expected-note {{can differ}}
    barrier(0);   // expected-warning {{this barrier}}
}

kernel void helpers(int n) {
  wait_below(n, 4);
  wait_below(own_id(), n);
  if (own_id() == 0) // expected-note {{can differ}}
    later();         // expected-warning {{must reach the barrier in 'later'}}
}

void innermost(void) { barrier(0); } // expected-note {{the barrier is here}}
void later(void) { innermost(); }

// The rest is correct, or may be.
void wait_if(int wanted) { if (wanted) SYNC; }
int first_of_group(int id) { return id - get_local_id(0); }
int countdown(int n) { return n > 0 ? countdown(n - 1) : 0; }

kernel void uniform(global int *in, local int *sums, int n) {
  int id = get_local_id(0), global_id = get_global_id(0);
  for (int s = get_local_size(0) / 2; s > 0; s >>= 1) {
    if (id < s) sums[id] += sums[id + s];
    SYNC;
  }
  for (int i = id; i < n; i += 64) {
    if (in[i]) continue;
    sums[i] = 0;
  }
  SYNC;
  if (get_group_id(0) >= n || sums[0] == 0) return;
  if (global_id / 64 < n) SYNC;
  if ((global_id & ~63) < n) SYNC;
  if (global_id * 0 < n) SYNC;
  if (first_of_group(global_id) < n) SYNC;
  if (countdown(id)) SYNC;
  if (id < n && 0) SYNC;
  if (in + id) SYNC;
  for (int i = id; i < id + 4; i++) SYNC;
  for (int i = id; i < 256; i += 64) SYNC;
  if (id > n) __builtin_trap();
  wait_if(n);
  if (id < 32) sub_group_barrier(0);
  id = n;
  if (id) SYNC;
  if (global_id >= n) return;
  in[global_id] = 0;
}

kernel void row_per_group(int rows) {
  if (get_global_id(1) >= rows) return;
  SYNC;
}

__attribute__((reqd_work_group_size(1, 64, 1))) kernel void column_per_group(int n) {
  if (get_global_id(0) >= n) return;
  SYNC;
  if (get_global_id(1) >= n) return; // expected-note {{can differ}}
  barrier(0);                        // expected-warning {{this barrier}}
}
