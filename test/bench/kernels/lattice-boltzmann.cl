// One stream-and-collide step of a D2Q9 lattice Boltzmann flow on a periodic grid.
//
// size: n = 2048, small 32, checked 64, cpu 512
// launch: stream_collide global n,n local 32,4
// in: source float[9*n*n] uniform 0.05..0.15
// out: target float[9*n*n] zeros
// value: nx int n
// value: ny int n
// value: omega float 1.2
// traffic: 72*n*n
// tolerance: 1e-5

__constant int EX[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
__constant int EY[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
__constant float WEIGHT[9] = {4.0f / 9,  1.0f / 9,  1.0f / 9,  1.0f / 9, 1.0f / 9,
                              1.0f / 36, 1.0f / 36, 1.0f / 36, 1.0f / 36};

__kernel void stream_collide(__global const float *source, __global float *target, int nx, int ny,
                             float omega) {
  int x = get_global_id(0), y = get_global_id(1);

  float f[9];
  float density = 0.0f, ux = 0.0f, uy = 0.0f;
  for (int q = 0; q < 9; q++) {
    int sx = (x - EX[q] + nx) % nx;
    int sy = (y - EY[q] + ny) % ny;
    f[q] = source[(q * ny + sy) * nx + sx];
    density += f[q];
    ux += EX[q] * f[q];
    uy += EY[q] * f[q];
  }
  ux /= density;
  uy /= density;

  for (int q = 0; q < 9; q++) {
    float eu = EX[q] * ux + EY[q] * uy;
    float equilibrium =
        WEIGHT[q] * density * (1.0f + 3.0f * eu + 4.5f * eu * eu - 1.5f * (ux * ux + uy * uy));
    target[(q * ny + y) * nx + x] = f[q] + omega * (equilibrium - f[q]);
  }
}
