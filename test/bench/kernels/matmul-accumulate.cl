// C = alpha A B + beta C, accumulating straight into the result as a textbook loop does.
//
// size: n = 1024, small 32, checked 32, cpu 256
// launch: gemm global n,n local 32,8
// in: a float[n*n] uniform -1..1
// in: b float[n*n] uniform -1..1
// inout: c float[n*n] uniform -1..1
// value: alpha float 1.5
// value: beta float 0.75
// value: ni int n
// value: nj int n
// value: nk int n
// tolerance: 1e-4

__kernel void gemm(__global float *a, __global float *b, __global float *c, float alpha, float beta,
                   int ni, int nj, int nk) {
  int j = get_global_id(0);
  int i = get_global_id(1);

  if (i < ni && j < nj) {
    c[i * nj + j] *= beta;
    for (int k = 0; k < nk; k++)
      c[i * nj + j] += alpha * a[i * nk + k] * b[k * nj + j];
  }
}
