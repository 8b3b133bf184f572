// What lives across a barrier, in each of the ways that the CPU device keeps it when it runs a
// group as loops over its work-items.

// Each work-item leaves the first loop with another count, though the counter starts alike.
// Run: --kernel uneven_trips --global 4 --local 4 x=zeros:4 --print x
// Expect: 9 16 23 30
kernel void uneven_trips(global int *x) {
  local int shared[4];
  int id = get_local_id(0), n = 0;
  while (n * n < id * id)
    n++;
  shared[id] = 3 * n;
  barrier(CLK_LOCAL_MEM_FENCE);
  x[id] = shared[3 - id] + 10 * n;
}

// Both values are constants, but the choice between them varies.
// Run: --kernel uneven_choice --global 4 --local 4 x=0,5,0,5 --print x
// Expect: 2 7 2 7
kernel void uneven_choice(global int *x) {
  int id = get_local_id(0), chosen = 2;
  if (x[id]) {
    x[id] = 0;
    chosen = 7;
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
  x[id] += chosen;
}

// The two uniform values swap, so each work-item must start from the old pair.
// Run: --kernel fibonacci --global 3 --local 3 n=5 x=zeros:3 --print x
// Expect: 7 14 21
kernel void fibonacci(int n, global int *x) {
  int a = 0, b = 1;
  for (int i = 0; i < n; i++) {
    x[get_local_id(0)] += a * (get_local_id(0) + 1);
    barrier(CLK_GLOBAL_MEM_FENCE);
    int sum = a + b;
    a = b;
    b = sum;
  }
}

// Run: --kernel private_array --global 4 --local 4 x=3,0,2,1 --print x
// Expect: 3 10 22 31
kernel void private_array(global int *x) {
  int id = get_local_id(0), own[4];
  for (int i = 0; i < 4; i++)
    own[(i + id) & 3] = 10 * id + ((i + id) & 3);
  barrier(CLK_GLOBAL_MEM_FENCE);
  x[id] = own[x[id]];
}

// Run: --kernel condition --global 4 --local 4 x=1,-2,3,-4 --print x
// Expect: -2 0 -4 0
kernel void condition(global float *x) {
  int id = get_local_id(0);
  bool is_positive = x[id] > 0;
  float next = x[(id + 1) & 3];
  barrier(CLK_GLOBAL_MEM_FENCE);
  x[id] = is_positive ? next : 0;
}

// One group returns at once, and the others come to different barriers.
// Run: --kernel own_ways --global 6 --local 2 x=1,2,3,4,5,6 --print x
// Expect: 1 2 4 3 11 11
kernel void own_ways(global int *x) {
  int id = get_global_id(0);
  if (get_group_id(0) == 0)
    return;
  int other = x[id ^ 1];
  if (get_group_id(0) == 1) {
    barrier(CLK_GLOBAL_MEM_FENCE);
    x[id] = other;
  } else {
    barrier(CLK_GLOBAL_MEM_FENCE);
    x[id] += other;
  }
}

// Run: --kernel mirror --global 2,2,4 --local 2,2,2 --offset 1,2,3 x=zeros:16 --print x
// Expect: 432 431 422 421 332 331 322 321 632 631 622 621 532 531 522 521
kernel void mirror(global int *x) {
  local int cube[2][2][2];
  int i = get_local_id(0), j = get_local_id(1), k = get_local_id(2);
  cube[k][j][i] = 100 * get_global_id(2) + 10 * get_global_id(1) + get_global_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  x[8 * get_group_id(2) + 4 * k + 2 * j + i] = cube[1 - k][1 - j][1 - i];
}

// A group longer than a vector, and no multiple of one.
// Run: --kernel pass_on --global 11 --local 11 x=iota:11 shared=local:44 turns=3 --print x
// Expect: 6 9 12 15 18 21 24 27 19 11 3
kernel void pass_on(global int *x, local int *shared, int turns) {
  int id = get_local_id(0), value = x[id], sum = 0;
  for (int i = 0; i < turns; i++) {
    shared[id] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = shared[(id + 1) % get_local_size(0)];
    sum += value;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  x[id] = sum;
}
