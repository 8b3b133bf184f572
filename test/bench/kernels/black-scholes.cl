// Prices of European calls and puts, averaged over a range of volatility scenarios.
//
// size: n = 4*1024*1024, small 256, checked 1024, cpu 32*1024
// launch: black_scholes global n local 256
// in: spot float[n] uniform 20..120
// in: strike float[n] uniform 30..110
// in: years float[n] uniform 0.25..5
// out: call float[n] zeros
// out: put float[n] zeros
// value: rate float 0.03
// value: scenarios int 16
// tolerance: 1e-4

float normal_cdf(float x) { return 0.5f * erfc(-x * M_SQRT1_2_F); }

__kernel void black_scholes(__global const float *spot, __global const float *strike,
                            __global const float *years, __global float *call, __global float *put,
                            float rate, int scenarios) {
  int i = get_global_id(0);
  float s = spot[i], k = strike[i], t = years[i];

  float call_sum = 0.0f, put_sum = 0.0f;
  for (int j = 0; j < scenarios; j++) {
    float sigma = 0.1f + 0.02f * j;
    float d1 = (log(s / k) + (rate + 0.5f * sigma * sigma) * t) / (sigma * sqrt(t));
    float d2 = d1 - sigma * sqrt(t);
    float discounted = k * exp(-rate * t);
    call_sum += s * normal_cdf(d1) - discounted * normal_cdf(d2);
    put_sum += discounted * normal_cdf(-d2) - s * normal_cdf(-d1);
  }
  call[i] = call_sum / scenarios;
  put[i] = put_sum / scenarios;
}
