// A two-dimensional convolution with a filter in constant memory and clamped edges.
//
// size: n = 3072, small 32, checked 48, cpu 512
// launch: convolve global n,n local 16,16
// in: image float[n*n] uniform 0..1
// in: filter float[49] uniform -0.1..0.2
// out: result float[n*n] zeros
// value: width int n
// value: height int n
// value: radius int 3
// tolerance: 1e-5

__kernel void convolve(__global const float *image, __constant float *filter,
                       __global float *result, int width, int height, int radius) {
  int x = get_global_id(0);
  int y = get_global_id(1);
  if (x >= width || y >= height)
    return;

  float sum = 0.0f;
  int tap = 0;
  for (int dy = -radius; dy <= radius; dy++) {
    for (int dx = -radius; dx <= radius; dx++) {
      int sx = clamp(x + dx, 0, width - 1);
      int sy = clamp(y + dy, 0, height - 1);
      sum += image[sy * width + sx] * filter[tap++];
    }
  }
  result[y * width + x] = sum;
}
