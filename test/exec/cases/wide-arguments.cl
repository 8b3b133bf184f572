// A call with more vectors than fit the host's registers, from a function whose variables follow a
// checked copy of its struct. Lane k sums to 9 k + (1 + 2 + ... + 8) + bias.
// Run: --kernel wide_arguments --global 1 x=zeros:16 bias=100 --print x
// Expect: 136 145 154 163 172 181 190 199 208 217 226 235 244 253 262 271

typedef struct {
  int value;
} Bias;

__attribute__((noinline)) int16 sum(int16 a, int16 b, int16 c, int16 d, int16 e, int16 f, int16 g,
                                    int16 h, int16 i) {
  return a + b + c + d + e + f + g + h + i;
}

__attribute__((noinline)) int16 biased(Bias bias, int16 v) {
  volatile int kept = bias.value;
  return sum(v, v + 1, v + 2, v + 3, v + 4, v + 5, v + 6, v + 7, v + 8) + kept;
}

kernel void wide_arguments(global int *x, int bias) {
  int16 lanes = vload16(0, x) + (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  vstore16(biased((Bias){bias}, lanes), 0, x);
}
