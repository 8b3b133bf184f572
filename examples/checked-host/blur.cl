// Averages each value with its two neighbours. At the ends, the nearest value stands in for them.
kernel void blur(global float *out, global const float *in, int count) {
  int i = get_global_id(0);
  float left = in[max(i - 1, 0)];
  float right = in[min(i + 1, count - 1)];
  out[i] = (left + in[i] + right) / 3;
}
