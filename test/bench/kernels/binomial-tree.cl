// American puts on a binomial tree, one work-group for each option.
//
// size: n = 8192, small 2, checked 2, cpu 128
// launch: american_put global n*256 local 256
// in: options float[4*n] uniform 40..80 50..70 0.5..2 0.15..0.45
// out: prices float[n] zeros
// local: values 256*4
// value: rate float 0.04
// tolerance: 1e-3

typedef struct {
  float spot;
  float strike;
  float years;
  float volatility;
} Option;

__kernel void american_put(__global const Option *options, __global float *prices,
                           __local float *values, float rate) {
  Option option = options[get_group_id(0)];
  int node = get_local_id(0);
  int steps = get_local_size(0) - 1;

  float dt = option.years / steps;
  float up = exp(option.volatility * sqrt(dt));
  float growth = exp(rate * dt);
  float p = (growth - 1.0f / up) / (up - 1.0f / up);

  values[node] = fmax(option.strike - option.spot * pown(up, 2 * node - steps), 0.0f);
  for (int step = steps - 1; step >= 0; step--) {
    barrier(CLK_LOCAL_MEM_FENCE);
    float value = 0.0f;
    if (node <= step) {
      float hold = (p * values[node + 1] + (1.0f - p) * values[node]) / growth;
      float exercise = option.strike - option.spot * pow(up, (float)(2 * node - step));
      value = fmax(hold, exercise);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    values[node] = value;
  }
  if (node == 0)
    prices[get_group_id(0)] = values[0];
}
