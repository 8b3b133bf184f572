// Gradient magnitude of a grey image.
//
// size: n = 8192, small 32, checked 128, cpu 2048
// launch: sobel global n,n local 32,8
// in: image uchar[n*n] uniform 0..128
// out: edges uchar[n*n] zeros
// value: width int n
// value: height int n
// tolerance: 1

__constant int SOBEL_X[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
__constant int SOBEL_Y[3][3] = {{-1, -2, -1}, {0, 0, 0}, {1, 2, 1}};

__kernel void sobel(__global const uchar *image, __global uchar *edges, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x == 0 || y == 0 || x >= width - 1 || y >= height - 1)
    return;

  int gx = 0, gy = 0;
  for (int j = 0; j < 3; j++) {
    for (int i = 0; i < 3; i++) {
      int value = image[(y + j - 1) * width + (x + i - 1)];
      gx += SOBEL_X[j][i] * value;
      gy += SOBEL_Y[j][i] * value;
    }
  }
  edges[y * width + x] = (uchar)min(hypot((float)gx, (float)gy), 255.0f);
}
