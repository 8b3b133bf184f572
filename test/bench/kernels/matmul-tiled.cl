// Matrix product through square tiles in local memory.
//
// size: n = 2048, small 32, checked 48, cpu 320
// launch: matmul global n,n local 16,16
// value: rows int n
// value: columns int n
// value: depth int n
// in: a float[n*n] uniform -1..1
// in: b float[n*n] uniform -1..1
// out: c float[n*n] zeros
// tolerance: 1e-4

#define TILE 16

__kernel void matmul(const int rows, const int columns, const int depth, const __global float *a,
                     const __global float *b, __global float *c) {
  __local float a_tile[TILE][TILE];
  __local float b_tile[TILE][TILE];

  const int tx = get_local_id(0), ty = get_local_id(1);
  const int col = get_group_id(0) * TILE + tx;
  const int row = get_group_id(1) * TILE + ty;

  float acc = 0;
  for (int t = 0; t < depth; t += TILE) {
    a_tile[ty][tx] = (row < rows && t + tx < depth) ? a[row * depth + t + tx] : 0;
    b_tile[ty][tx] = (col < columns && t + ty < depth) ? b[(t + ty) * columns + col] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++)
      acc += a_tile[ty][k] * b_tile[k][tx];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (row < rows && col < columns)
    c[row * columns + col] = acc;
}
