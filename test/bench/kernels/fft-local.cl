// Batches of 512-point Stockham FFTs in local memory.
//
// size: batches = 16384, small 2, checked 8, cpu 1024
// launch: fft global batches*256 local 256
// in: input float[1024*batches] uniform -1..1
// out: output float[1024*batches] zeros
// tolerance: 1e-5

#define N 512

inline float2 complex_multiply(float2 a, float2 b) {
  return (float2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

__kernel void fft(__global const float2 *input, __global float2 *output) {
  __local float2 data[N];
  int t = get_local_id(0);
  input += get_group_id(0) * N;
  output += get_group_id(0) * N;

  data[t] = input[t];
  data[t + N / 2] = input[t + N / 2];

  for (int span = 1; span < N; span <<= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    int k = t & (span - 1);
    float c;
    float s = sincos(-M_PI_F * k / span, &c);
    float2 a = data[t];
    float2 b = complex_multiply(data[t + N / 2], (float2)(c, s));
    barrier(CLK_LOCAL_MEM_FENCE);
    int j = 2 * (t - k) + k;
    data[j] = a + b;
    data[j + span] = a - b;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  output[t] = data[t];
  output[t + N / 2] = data[t + N / 2];
}
