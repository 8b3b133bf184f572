// Shuffles, votes and ballots, in a work-group of one full sub-group and one of six work-items.

// Run: -cl-std=CL2.0 --kernel shape --global 38 --local 38 out=zeros:5 --print out
// Expect: 6 32 2 1 5
kernel void shape(global uint *out) {
  if (get_local_id(0) == 37) {
    out[0] = get_sub_group_size();
    out[1] = get_max_sub_group_size();
    out[2] = get_num_sub_groups();
    out[3] = get_sub_group_id();
    out[4] = get_sub_group_local_id();
  }
}

// Run: -cl-std=CL2.0 --kernel shuffles --global 38 --local 38 out=zeros:5 watcher=3 --print out
// Expect: 5 2 1 -4 0.5
// Run: -cl-std=CL2.0 --kernel shuffles --global 38 --local 38 out=zeros:5 watcher=35 --print out
// Expect: 37 34 33 -36 32.5
kernel void shuffles(global double *out, int watcher) {
  int id = get_local_id(0);
  double results[] = {
      sub_group_shuffle(id, 5),
      sub_group_shuffle_xor((float)id, 1),
      sub_group_shuffle_up((long)id << 40, 2) >> 40,
      sub_group_shuffle_down((char)-id, 1),
      sub_group_broadcast_first(id + 0.5),
  };
  for (int i = 0; i < 5 && id == watcher; i++) {
    out[i] = results[i];
  }
}

// Only odd work-items vote. Of those, the multiples of three are 3, 9, 15, 21 and 27, which gives
// the ballot 0x8208208, and 33, which gives 2.
// Run: -cl-std=CL2.0 --kernel divergent --global 38 --local 38 out=zeros:15 watcher=9 --print out
// Expect: 136348168 0 1 0 1 0 1 1 5 2 1 3 27 1 1
// Run: -cl-std=CL2.0 --kernel divergent --global 38 --local 38 out=zeros:15 watcher=33 --print out
// Expect: 2 1 1 0 1 0 33 1 1 1 0 1 1 0 33
kernel void divergent(global uint *out, int watcher) {
  int id = get_local_id(0);
  if (id % 2 == 1) {
    uint4 ballot = sub_group_ballot(id % 3 == 0);
    uint results[] = {
        ballot.x,
        sub_group_elect(),
        sub_group_non_uniform_all(id % 2),
        sub_group_non_uniform_any(id % 2 == 0),
        sub_group_non_uniform_all_equal(id / 32),
        sub_group_non_uniform_all_equal(id),
        sub_group_broadcast_first(id),
        sub_group_inverse_ballot(ballot),
        sub_group_ballot_bit_count(ballot),
        sub_group_ballot_inclusive_scan(ballot),
        sub_group_ballot_exclusive_scan(ballot),
        sub_group_ballot_find_lsb(ballot),
        sub_group_ballot_find_msb(ballot),
        sub_group_ballot_bit_extract(ballot, 3),
        sub_group_non_uniform_broadcast(id, 1),
    };
    for (int i = 0; i < 15 && id == watcher; i++) {
      out[i] = results[i];
    }
  }
}

// Run: -cl-std=CL2.0 --kernel masks --global 38 --local 38 out=zeros:5 --print out
// Expect: 4 3 7 4294967292 4294967288
kernel void masks(global uint *out) {
  if (get_local_id(0) == 34) {
    out[0] = get_sub_group_eq_mask().x;
    out[1] = get_sub_group_lt_mask().x;
    out[2] = get_sub_group_le_mask().x;
    out[3] = get_sub_group_ge_mask().x;
    out[4] = get_sub_group_gt_mask().x;
  }
}

// Run: -cl-std=CL2.0 --kernel mirror --global 38 --local 38 right=0 --print right
// Expect: 38
kernel void mirror(global int *right) {
  local uint cells[38];
  uint id = get_local_id(0), lane = get_sub_group_local_id();
  uint partner = id - lane + (get_sub_group_size() - 1 - lane);
  cells[id] = id;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(right, cells[partner] == partner);
}

__attribute__((noinline)) uint collatz_steps(uint n) {
  uint steps = 0;
  for (; n > 1; steps++) {
    n = n % 2 ? 3 * n + 1 : n / 2;
  }
  return steps;
}

// A loop over atomics, after which the GPU does not bring the lanes together by itself.
void diverge(global int *turns, uint id) {
  for (uint i = 0; i < id % 5; i++) {
    int seen = *turns;
    for (int old; (old = atomic_cmpxchg(turns, seen, seen + 1)) != seen && i == 3;) {
      seen = old;
    }
  }
}

__attribute__((noinline)) uint count_lanes(void) {
  return sub_group_ballot_bit_count(sub_group_ballot(1));
}

// Shuffles and ballots take the lanes that reach them, however far those have drifted apart.
// Run: -cl-std=CL2.0 --kernel reconverged --global 3800 --local 38 right=zeros:6 turns=0 --print right
// Expect: 3800 3800 3800 3800 3800 3800
kernel void reconverged(global int *right, global int *turns) {
  uint id = get_global_id(0), lane = get_sub_group_local_id(), size = get_sub_group_size();
  uint everyone = 0xffffffff >> (32 - size);
  uint steps = id % 3 ? collatz_steps(id) : 0;
  diverge(turns, id);
  uint other = id ^ 1;
  atomic_add(&right[0], sub_group_shuffle_xor(steps, 1) == (other % 3 ? collatz_steps(other) : 0));

  diverge(turns, id);
  atomic_add(&right[1], count_lanes() == size);

  bool is_right = true;
  if (lane % 2) {
    diverge(turns, id);
    is_right = sub_group_ballot(1).x == (everyone & 0xaaaaaaaa) && sub_group_broadcast_first(lane) == 1;
  }
  atomic_add(&right[2], is_right);

  // Lane n leaves the loop after n rounds.
  is_right = true;
  for (uint round = 0; round < lane; round++) {
    diverge(turns, id + round);
    is_right &= sub_group_ballot(1).x == (everyone & -2 << round);
  }
  atomic_add(&right[3], is_right);

  is_right = true;
  switch (lane % 4) {
    case 0:
    case 3:
      diverge(turns, id);
      is_right = sub_group_ballot(1).x == (everyone & 0x99999999);
      break;
    case 1:
      atomic_inc(turns);
      break;
    default:
      diverge(turns, id + 1);
      is_right = sub_group_elect() == (lane == 2);
  }
  atomic_add(&right[4], is_right);

  if (lane >= 4) {
    atomic_inc(&right[5]);
    return;
  }
  diverge(turns, id);
  atomic_add(&right[5], count_lanes() == 4);
}

// Lanes leave the loop in different rounds, and every fourth leaves the kernel from within it.
// Run: -cl-std=CL2.0 --kernel early_return --global 3200 --local 32 right=0 turns=0 --print right
// Expect: 2400
kernel void early_return(global int *right, global int *turns) {
  uint lane = get_sub_group_local_id();
  for (uint round = 0; round <= lane % 7; round++) {
    if (atomic_inc(turns) >= 0 && lane % 4 == 3 && round == lane % 7) {
      return;
    }
  }
  atomic_add(right, sub_group_ballot(1).x == 0x77777777);
}
