// Addresses that are a constant apart, or only seem to be, and stores that the arms of a branch share.

// 255 + 1 wraps to 0 in a uchar, as 127 + 1 does to -128 in a char.
// Run: --kernel narrow --global 1 in=iota:256 out=zeros:4 u=255 s=127 --print out
// Expect: 255 0 255 0
kernel void narrow(global const int *in, global int *out, uchar u, char s) {
  global const int *middle = in + 128;
  int4 found = (int4)(in[u], in[(uchar)(u + 1)], middle[s], middle[(char)(s + 1)]);
  vstore4(found, 0, out);
}

// Run: --kernel wrapping --global 1 in=iota:8 out=zeros:2 i=4294967295 --print out
// Expect: 2 1
kernel void wrapping(global const int *in, global int *out, uint i) {
  local int tile[8];
  for (int k = 0; k < 8; k++) tile[k] = in[k];
  int2 found = (int2)(tile[i + 3], tile[i + 2]);
  vstore2(found, 0, out);
}

// Run: --kernel masks --global 8 --local 8 in=iota:16 out=zeros:8 --print out
// Expect: 10300 10300 30300 30300 50704 50704 70704 70704
__attribute__((reqd_work_group_size(8, 1, 1)))
kernel void masks(global const int *in, global int *out) {
  int id = get_local_id(0);
  out[id] = in[id / 4 * 4] + 100 * in[id / 4 * 4 + 3] + 10000 * in[id | 1];
}

typedef struct { char tag; int values[3]; } Record;

// Run: --kernel members --global 1 in={tag=1,values=[2,3,4]},{tag=5,values=[6,7,8]} out=zeros:1 i=0 j=1 --print out
// Expect: 384
kernel void members(global const Record *in, global int *out, int i, int j) {
  *out = 100 * in[i].values[j] + 10 * in[i + 1].values[j + 1] + in[i].values[j + 1];
}

// The two stores of each arm overlap for work-items 0 and 2, and must keep their order.
// Run: --kernel arms --global 4 in=10,20,30,40 out=zeros:8 n=2 --print out
// Expect: 11 0 20 21 -2 0 -1 -2
kernel void arms(global const int *in, global int *out, int n) {
  int id = get_global_id(0), odd = id & 1;
  if (id < n) {
    int value = in[id];
    out[2 * id] = value;
    out[2 * id + odd] = value + 1;
  } else {
    out[2 * id] = -1;
    out[2 * id + odd] = -2;
  }
}

// Run: --kernel apart --global 2 in=10,20 out=zeros:4 n=1 --print out
// Expect: 10 0 0 7
kernel void apart(global const int *in, global int *out, int n) {
  int id = get_global_id(0);
  if (id < n) out[2 * id] = in[id];
  else out[2 * id + 1] = 7;
}

// 0 + 16 + … + 96, and 1 + 17 + … + 81; the second has 6 trips, so the rolled loop does two.
// Run: --kernel long_stride --global 2 in=iota:97 out=zeros:2 n=97 --print out
// Expect: 336 246
kernel void long_stride(global const int *in, global int *out, uint n) {
  int sum = 0;
  for (uint i = get_global_id(0); i < n; i += 16) sum += in[i];
  out[get_global_id(0)] = sum;
}

// Each work-item sums its neighbour's column: 1 + 3 + 5, and 0 + 2 + 4 + 6. No load passes the end.
// Run: --kernel next_tile --global 2 --local 2 in=iota:7 out=zeros:2 n=7 --print out
// Expect: 9 12
// Run: --kernel next_tile --global 2 --local 2 in=5 out=zeros:2 n=1 --print out
// Expect: 0 5
kernel void next_tile(global const int *in, global int *out, int n) {
  local int tile[2];
  int id = get_local_id(0), sum = 0;
  for (int i = 0; i < n; i += 2) {
    tile[id] = i + id < n ? in[i + id] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += tile[1 - id];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[id] = sum;
}

// Each row is the one before, exchanged and doubled, so it cannot be loaded ahead.
// Run: --kernel written_tile --global 2 --local 2 x=1,3,0,0,0,0 n=4 --print x
// Expect: 1 3 6 2 4 12
kernel void written_tile(global int *x, int n) {
  local int tile[2];
  int id = get_local_id(0);
  for (int i = 0; i < n; i += 2) {
    tile[id] = x[i + id];
    barrier(CLK_LOCAL_MEM_FENCE);
    x[i + 2 + id] = 2 * tile[1 - id];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}

// The first tile is what the other work-item has stored before the loop's first barrier.
// Run: --kernel prepared_tile --global 2 --local 2 x=0,0,10,20 n=4 --print x
// Expect: 11 22 10 20
kernel void prepared_tile(global int *x, int n) {
  local int tile[2];
  int id = get_local_id(0), sum = 0;
  x[id] = id + 1;
  for (int i = 0; i < n; i += 2) {
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    tile[id] = x[i + 1 - id];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    sum += tile[1 - id];
  }
  x[id] = sum;
}

// Only the first row of the tile gets what is loaded: 1 + 3 + 5, and 0 + 2 + 4. The second is zero.
// Run: --kernel cleared_rows --global 2 --local 2 in=iota:6 out=zeros:2 n=6 rows=2 --print out
// Expect: 9 6
__attribute__((reqd_work_group_size(2, 1, 1)))
kernel void cleared_rows(global const int *in, global int *out, int n, int rows) {
  local int tile[8];
  int id = get_local_id(0), sum = 0;
  for (int i = 0; i < n; i += 2) {
    int value = in[i + id], row = 0;
#pragma nounroll
    do {
      tile[2 * row + id] = value;
      value = 0;
    } while (++row < rows);
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += tile[1 - id] + 100 * tile[3 - id];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[id] = sum;
}

// A loop that is unrolled completely only because it walks tiles.
// Run: --kernel tile_product --global 2 --local 2 out=zeros:16 --print out
// Expect: 1491 1427 4626 4463 7761 7499 10896 10535 1586 1519 4721 4555 7856 7591 10991 10627
kernel void tile_product(global int *out) {
  local int a[256], b[256];
  int x = get_local_id(0), sums[8] = {0};
  for (int i = x; i < 256; i += 2) a[i] = i, b[i] = i % 7;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = 0; k < 32; k++) {
#pragma unroll
    for (int i = 0; i < 8; i++) sums[i] += a[x + k + i / 2 * 33] * b[k * 3 + i % 2];
  }
  vstore8(vload8(0, sums), x, out);
}
