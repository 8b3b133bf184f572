// Lanes that enter a loop at different places each count their own rounds.

// Run: --kernel by_goto --global 4 --local 4 x=0,1,1,0 three=3 rounds=5 --print x
// Expect: 271 216 216 271
kernel void by_goto(global long *x, long three, int rounds) {
  size_t i = get_global_id(0);
  long value = 1000;
  int round = 0;
  if (x[i]) goto middle;
  do {
    value = value * 7 / three;
  middle:
    value = value / (round + 2) + 100;
  } while (++round < rounds);
  x[i] = value;
}

// Run: --kernel by_case --global 4 --local 4 x=0,1,2,0 three=3 rounds=5 --print x
// Expect: 275 220 220 275
kernel void by_case(global long *x, long three, int rounds) {
  size_t i = get_global_id(0);
  long value = 1000;
  int round = 0;
  switch (x[i]) {
    case 0:
      do {
        value = value * 7 / three;
        case 1:
          value += 11;
        case 2:
          value = value / (round + 2) + 100;
      } while (++round < rounds);
  }
  x[i] = value;
}

// With two entries to this loop, ptxas 13.0 keeps `round` in a register of the whole warp.
// Run: --kernel shared_counter --global 4 --local 4 sums=zeros:4 work=zeros:4 skips=0,100,100,0 seed=1,4,0,5 --print sums
// Expect: 6862719081265345324 3649066336630002664 3649066336630002664 6862719081265345324
__attribute__((reqd_work_group_size(4, 1, 1)))
kernel void shared_counter(global ulong *sums, global short2 *restrict work, global const int *skips,
                           long4 seed) {
  int i = get_global_id(0);
  ulong sum = 0;
  global short2 *own = &work[i];
  *own = convert_short2(seed.odd);
  uint extra = (ushort)own->x;
  for (int pass = 0; pass < 2; pass++) {
    int round = 0;
    if ((char)skips[i] > 93) goto middle;
  top: {
    bool marks[2] = {seed.x};
    marks[sum % 2] = true;
    sum = sum * 0x9e3779b97f4a7c15 + (4 + 2 * marks[0] - marks[1]);
  }
  middle:
    *own = clz(*own / (*own & (short)-3 | (short)1));
    if (++round < (extra + (ushort)own->y) % 4) goto top;
  }
  sums[i] = sum;
}
