// A non-uniform discrete Fourier transform, summed directly.
//
// size: n = 256*1024, small 256, checked 512, cpu 16*1024
// size: samples = 1024, small 32, checked 64, cpu 64
// launch: nudft global n local 256
// in: times float[samples] uniform 0..1
// in: signal float[2*samples] uniform -1..1
// in: frequencies float[n] uniform -20..20
// out: spectrum float[2*n] zeros
// value: samples int samples
// tolerance: 1e-4

__kernel void nudft(__global const float *times, __global const float2 *signal,
                    __global const float *frequencies, __global float2 *spectrum, int samples) {
  int k = get_global_id(0);
  float omega = -2.0f * M_PI_F * frequencies[k];

  float2 sum = (float2)(0.0f, 0.0f);
  for (int i = 0; i < samples; i++) {
    float angle = omega * times[i];
    float c = cos(angle);
    float s = sin(angle);
    sum.x += signal[i].x * c - signal[i].y * s;
    sum.y += signal[i].x * s + signal[i].y * c;
  }
  spectrum[k] = sum;
}
