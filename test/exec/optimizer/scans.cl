// Loops that walk along a row or a column, and that read ahead of the iteration that they are in.

constant sampler_t EDGE = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Run: --kernel box --global 1 in=iota:19x1:r out=zeros:19x1:r n=1 --print out
// Expect: 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// Run: --kernel box --global 1 in=iota:19x1:r out=zeros:19x1:r n=8 --print out
// Expect: 1 3 6 9 12 15 18 21 0 0 0 0 0 0 0 0 0 0 0
// Run: --kernel box --global 1 in=iota:19x1:r out=zeros:19x1:r n=19 --print out
// Expect: 1 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 53
kernel void box(image2d_t in, write_only image2d_t out, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) {
    sum += read_imagef(in, EDGE, (int2)(i + 1, 0)).x - read_imagef(in, EDGE, (int2)(i - 2, 0)).x;
    write_imagef(out, (int2)(i, 0), sum);
  }
}

// Some iterations skip the read, and others have a loop of their own.
// Run: --kernel restarts --global 1 in=3,9,4,4,7,1,8,2,6,5,9,0:12x1:r out=zeros:12 n=12 --print out
// Expect: 3 3 0 20 16 12 36 35 27 49 43 38
kernel void restarts(image2d_t in, global int *out, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) {
    if (i % 3 == 0) {
      sum = 0;
      for (int j = 0; j <= i; j++) sum += read_imagef(in, EDGE, (int2)(j, 0)).x;
    } else if (i >= 2) {
      sum -= read_imagef(in, EDGE, (int2)(i - 2, 0)).x;
    }
    out[i] = sum;
  }
}

// Run: --kernel columns --global 2 x=iota:40 large=0 rows=20 --print large
// Expect: 20
kernel void columns(global int *x, global int *large, int rows) {
  int sum = 0;
  for (int i = 0; i < rows; i++) {
    global int *cell = x + i * get_global_size(0) + get_global_id(0);
    if (*cell + sum > 100) atomic_inc(large);
    sum = *cell += sum;
  }
}

// A load that never happens may have any address, and so must not be prefetched.
// Run: --kernel skipped --global 2 x=iota:4 count=0 step=1000000000000007 n=40 wanted=0 --print count
// Expect: 80
kernel void skipped(global const char *x, global int *count, long step, int n, int wanted) {
  for (int i = 0; i < n; i++) {
    atomic_inc(count);
    if (wanted) atomic_add(count, x[i * step]);
  }
}

// Run: --kernel nest --global 2 x=iota:60 sums=zeros:2 size=20 rows=3 --print sums
// Expect: 2140 2200
// Run: --kernel nest --global 2 x=0 sums=zeros:2 size=20 rows=0 --print sums
// Expect: 0 0
kernel void nest(global const int *x, global int *sums, int size, int rows) {
  int sum = 0;
  for (int i = get_global_id(0); i < size; i += get_global_size(0)) {
    for (int j = 0; j < rows; j++) sum += (j + 1) * x[i + j * size];
  }
  sums[get_global_id(0)] = sum;
}

// Nothing is prefetched beyond the last element that is loaded, whichever way the step goes.
// Run: --kernel strides --global 1 x=iota:61 count=0 from=0 step=3 n=61 last=99 --print count
// Expect: 10
// Run: --kernel strides --global 1 x=iota:61 count=0 from=60 step=-3 n=61 last=99 --print count
// Expect: 10
// Run: --kernel strides --global 1 x=iota:40 count=0 from=0 step=3 n=100 last=39 --print count
// Expect: 3
kernel void strides(global const int *x, global int *count, uint from, int step, uint n, uint last) {
  for (uint i = from; i < n; i += step) {
    if (i <= last && x[i] > 30) atomic_inc(count);
  }
}
