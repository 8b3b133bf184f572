// Escape times in the Mandelbrot set. Points on its edge are chaotic, so a few may differ.
//
// size: n = 3072, small 32, checked 32, cpu 384
// launch: mandelbrot global n,n local 16,16
// out: iterations int[n*n] zeros
// value: width int n
// value: height int n
// value: limit int 256
// tolerance: 0 outliers 0.01

__kernel void mandelbrot(__global int *iterations, int width, int height, int limit) {
  int px = get_global_id(0), py = get_global_id(1);
  float cx = -2.0f + 2.75f * px / width;
  float cy = -1.25f + 2.5f * py / height;

  float x = 0.0f, y = 0.0f;
  int i = 0;
  while (x * x + y * y <= 4.0f && i < limit) {
    float next_x = x * x - y * y + cx;
    y = 2.0f * x * y + cy;
    x = next_x;
    i++;
  }
  iterations[py * width + px] = i;
}
