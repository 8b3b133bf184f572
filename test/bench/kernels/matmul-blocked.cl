// Matrix product in which each work-item keeps an 8 x 8 block of the result in private memory.
//
// size: n = 3072, small 128, checked 128, cpu 512
// launch: matmul global n/8,n/8 local 16,16
// value: n int n
// in: a float[n*n] uniform -1..1
// in: b float[n*n] uniform -1..1
// out: c float[n*n] zeros
// tolerance: 1e-4

#define TILE 128
#define DEPTH 16
#define WORK 8
#define THREADS (TILE / WORK)

__kernel __attribute__((reqd_work_group_size(THREADS, THREADS, 1)))
void matmul(int n, __global const float *restrict a, __global const float *restrict b,
            __global float *restrict c) {
  __local float a_tile[DEPTH][TILE + 2];
  __local float b_tile[DEPTH][TILE];

  int tx = get_local_id(0), ty = get_local_id(1);
  int tid = ty * THREADS + tx;
  int row0 = get_group_id(1) * TILE, col0 = get_group_id(0) * TILE;

  float acc[WORK][WORK];
  for (int i = 0; i < WORK; i++)
    for (int j = 0; j < WORK; j++)
      acc[i][j] = 0.0f;

  for (int t = 0; t < n; t += DEPTH) {
    for (int l = 0; l < TILE * DEPTH / (THREADS * THREADS); l++) {
      int id = l * THREADS * THREADS + tid;
      a_tile[id % DEPTH][id / DEPTH] = a[(row0 + id / DEPTH) * n + t + id % DEPTH];
      b_tile[id / TILE][id % TILE] = b[(t + id / TILE) * n + col0 + id % TILE];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int k = 0; k < DEPTH; k++) {
      float b_reg[WORK];
      for (int j = 0; j < WORK; j++)
        b_reg[j] = b_tile[k][tx + j * THREADS];
      for (int i = 0; i < WORK; i++) {
        float a_reg = a_tile[k][ty + i * THREADS];
        for (int j = 0; j < WORK; j++)
          acc[i][j] += a_reg * b_reg[j];
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  for (int i = 0; i < WORK; i++)
    for (int j = 0; j < WORK; j++)
      c[(row0 + ty + i * THREADS) * n + col0 + tx + j * THREADS] = acc[i][j];
}
