// One explicit step of the heat equation on a plate.
//
// size: n = 6144, small 64, checked 128, cpu 2048
// launch: heat_step global n,n local 32,8
// in: u float[n*n] uniform 0..100
// out: next float[n*n] zeros
// value: nx int n
// value: ny int n
// value: alpha float 0.1
// value: dx float 1.25
// value: dy float 1.5
// traffic: 8*n*n
// tolerance: 1e-5

__kernel void heat_step(__global const float *u, __global float *next, int nx, int ny, float alpha,
                        float dx, float dy) {
  int i = get_global_id(0);
  int j = get_global_id(1);
  if (i < 1 || j < 1 || i >= nx - 1 || j >= ny - 1)
    return;

  float centre = u[j * nx + i];
  float uxx = (u[j * nx + i - 1] - 2.0f * centre + u[j * nx + i + 1]) / (dx * dx);
  float uyy = (u[(j - 1) * nx + i] - 2.0f * centre + u[(j + 1) * nx + i]) / (dy * dy);
  next[j * nx + i] = centre + alpha * (uxx + uyy);
}
