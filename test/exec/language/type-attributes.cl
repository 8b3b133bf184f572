// vector_size counts bytes, and a cast to such a vector keeps the bits of its operand.
// Run: --kernel vectors --global 1 out=zeros:9 n=3 --print out
// Expect: 16 8 16 -1 1065353216 3 5 6 1077936128
typedef int ints __attribute__((vector_size(16)));
typedef __attribute__((__vector_size__(2 * sizeof(int)))) int two_ints;
typedef two_ints renamed;

kernel void vectors(global int *out, int n) {
  ints a = {1, 2, 3, 4};
  short lanes __attribute__((vector_size(8))) = {1, 2, 3, 4}, single = 2;
  int4 ordinary = a * n + a;
  out[0] = sizeof a;
  out[1] = sizeof lanes;
  out[2] = ordinary.w;
  out[3] = (a > n)[3];
  float4 floats = (float4)(1, 2, n, 4);
  out[4] = ((ints)floats)[0];
  long both = 5L << 32 | n;
  renamed halves = (renamed)both;
  out[5] = halves[0];
  out[6] = halves[1];
  out[7] = lanes[2] * single;
  out[8] = (ints)(floats)[2];
}

// address_space takes NVPTX's numbers, and applies where a qualifier would.
// Run: --kernel spaces --global 1 out=zeros:4 n=3 --print out
// Expect: 3 4 20 7
#define SPACE(n) __attribute__((address_space(n)))
SPACE(4) const int table[] = {10, 20};
typedef int shared_int SPACE(3);

kernel void spaces(global int *out, int n) {
  local int cell;
  SPACE(1) int *first = (SPACE(1) int *)(long)out;
  *first = n;
  shared_int *shared = &cell;
  *shared = n + 1;
  SPACE(0) int *any = &cell;
  out[1] = *any;
  out[2] = table[n - 2];
  global int *SPACE(3) slot;
  global int *local *indirect = &slot;
  *indirect = out + 3;
  *slot = 7;
}
