// Pay-offs of an Asian option along random paths, with Box-Muller normal deviates.
//
// size: n = 1024*1024, small 256, checked 256, cpu 4096
// launch: asian_paths global n local 256
// in: seeds uint[n] uniform 1..4000000000
// out: payoffs float[n] zeros
// value: spot float 100
// value: strike float 95
// value: rate float 0.05
// value: sigma float 0.25
// value: steps int 128
// tolerance: 1e-3

uint next_random(uint *state) {
  uint x = *state;
  x ^= x << 13;
  x ^= x >> 17;
  x ^= x << 5;
  return *state = x;
}

float uniform(uint *state) { return ((next_random(state) >> 9) + 0.5f) / 8388608.0f; }

float gaussian(uint *state) {
  float u1 = uniform(state);
  float u2 = uniform(state);
  return sqrt(-2.0f * log(u1)) * cos(2.0f * M_PI_F * u2);
}

__kernel void asian_paths(__global const uint *seeds, __global float *payoffs, float spot,
                          float strike, float rate, float sigma, int steps) {
  int id = get_global_id(0);
  uint state = seeds[id];
  float dt = 1.0f / steps;

  float price = spot, total = 0.0f;
  for (int i = 0; i < steps; i++) {
    price *= exp((rate - 0.5f * sigma * sigma) * dt + sigma * sqrt(dt) * gaussian(&state));
    total += price;
  }
  payoffs[id] = exp(-rate) * max(total / steps - strike, 0.0f);
}
