// Halves that are negated, replaced or selected, and then regrouped.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Run: --kernel negated --global 1 in=1,2,3,4 out=zeros:1 --print out
// Expect: 1 -11
kernel void negated(global const half *in, global half2 *out) {
  half2 pair = (half2)(in[1] - in[0], -in[2]);
  *out = fma(pair, (half2)(in[2], in[3]), (half2)(-2, 1));
}

// Run: --kernel absolute --global 1 in=-1,-2,3,4 out=zeros:2 --print out
// Expect: 1 2 6 16
kernel void absolute(global const half2 *in, global half2 *out) {
  half2 both = fabs(in[0]), other = in[1];
  out[0] = both;
  out[1] = (half2)(both.y, other.y) * other;
}

// 1 is 0x3c00.
// Run: --kernel replaced --global 1 pair=7,8 lane=1 out=zeros:1 --print out
// Expect: 15369
kernel void replaced(global const ushort2 *pair, global const half *lane, global ulong *out) {
  half2 halves = as_half2(*pair);
  halves.x = *lane;
  ushort2 sums = as_ushort2(halves) + (ushort)1;
  *out = (ulong)sums.x | (ulong)sums.y;
}
