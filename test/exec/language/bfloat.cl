// bfloat16 has 8 digits: between 256 and 512 it holds the even numbers.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Run: --kernel operators --global 1 out=zeros:10 x=257.1 y=3 --print out
// Expect: 260 255 776 86 -258 260 1 0 3.02 9
kernel void operators(global bfloat16 *out, bfloat16 x, __bf16 y) {
  out[0] = x + y;
  out[1] = x - y;
  out[2] = x * y;
  out[3] = x / y;
  out[4] = -x;
  out[5] = ++x;
  out[6] = x > y && y;
  out[7] = !y || (bfloat16)-0.0f;
  out[8] = y + 0.01f;
  y *= y;
  out[9] = y;
}

// An integer operand becomes a bfloat16, and a half meets it at float, as do functions without an
// overload for it.
// Run: --kernel mixed --global 1 out=zeros:4 x=256 --print out
// Expect: 256 257 16 4
kernel void mixed(global float *out, bfloat16 x) {
  out[0] = x + 1;
  out[1] = x + 1.0h;
  out[2] = sqrt(x);
  out[3] = sizeof(sqrt(x));
}

// Each lies just beyond a tie, and would be the tie as a float or as a double.
#define BEYOND_TIES(one)                                                                    \
  0x1.0100000001p0 * one, 0x1010001 * one, -0x1010000000000001L * one,                      \
      ((__int128)0x101 << 100) + one, -((__int128)0x101 << 100) - one, 0xffffffffffffffffUL * one
constant bfloat16 folded[] = {BEYOND_TIES(1)};

// Run: --kernel rounds_once --global 1 out=zeros:12 one=1 --print out
// Expect: 16257 19329 56705 30081 62849 24448 16257 19329 56705 30081 62849 24448
kernel void rounds_once(global ushort *out, int one) {
  bfloat16 computed[] = {BEYOND_TIES(one)};
  for (int i = 0; i < 6; i++) {
    out[i] = as_ushort(folded[i]);
    out[6 + i] = as_ushort(computed[i]);
  }
}

// 7 * 37 is the tie 259, which would round to 260; the least denormal tips it.
// Run: --kernel fused --global 1 out=zeros:2 in=7,37,-0x1p-133 --print out
// Expect: 258 260
kernel void fused(global bfloat16 *out, global const bfloat16 *in) {
  out[0] = fma(in[0], in[1], in[2]);
  out[1] = in[0] * in[1] + in[2];
}

typedef struct {
  char tag;
  bfloat162 pair;
} Tagged;

// Run: --kernel vectors --global 1 data=1,2,3,4,5,6,7,8 factor=0.5,2,-1 tagged={tag=1,pair=[10,0.1]} --print data
// Expect: 0.5 1.5,1.5
// Expect: 1 2 6 -4 10 0.1 7 8
kernel void vectors(global bfloat16 *data, bfloat163 factor, Tagged tagged) {
  bfloat163 v = vload3(0, data + 1) * factor;
  vstore3(select(6 + v * 0, v, v < 2), 0, data + 1);
  data[1] *= 2;
  vstore2(tagged.pair, 2, data);
  printf("%g %v2hlg\n", factor.x, (bfloat162)1.5f);
}
