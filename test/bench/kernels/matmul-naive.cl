// Matrix product, one work-item for each element of the result.
//
// size: n = 1536, small 32, checked 48, cpu 256
// launch: matmul global n,n local 16,16
// in: a float[n*n] uniform -1..1
// in: b float[n*n] uniform -1..1
// out: c float[n*n] zeros
// value: n int n
// tolerance: 1e-4

__kernel void matmul(__global const float *a, __global const float *b, __global float *c, int n) {
  int col = get_global_id(0);
  int row = get_global_id(1);
  if (row >= n || col >= n)
    return;

  float sum = 0.0f;
  for (int k = 0; k < n; k++)
    sum += a[row * n + k] * b[k * n + col];
  c[row * n + col] = sum;
}
