// A seven-point Jacobi sweep; each work-item walks one column of the grid.
//
// size: n = 512, small 32, checked 64, cpu 256
// size: depth = 128, small 8, checked 8, cpu 32
// launch: jacobi global n,n local 32,8
// in: in float[n*n*depth] uniform 0..1
// out: out float[n*n*depth] zeros
// value: nx int n
// value: ny int n
// value: nz int depth
// value: c0 float 0.4
// value: c1 float 0.1
// traffic: 8*n*n*depth
// tolerance: 1e-5

#define AT(i, j, k) ((i) + nx * ((j) + ny * (k)))

__kernel void jacobi(__global float *in, __global float *out, int nx, int ny, int nz, float c0,
                     float c1) {
  int i = get_global_id(0);
  int j = get_global_id(1);

  if (i > 0 && i < nx - 1 && j > 0 && j < ny - 1) {
    for (int k = 1; k < nz - 1; k++) {
      out[AT(i, j, k)] = c0 * in[AT(i, j, k)] +
                         c1 * (in[AT(i - 1, j, k)] + in[AT(i + 1, j, k)] + in[AT(i, j - 1, k)] +
                               in[AT(i, j + 1, k)] + in[AT(i, j, k - 1)] + in[AT(i, j, k + 1)]);
    }
  }
}
