// A signed shift keeps the sign when a mask has cleared the bits that it drops.

// Run: --kernel shifted --global 1 in=-3000000 out=zeros:1 --print out
// Expect: -3 -3 -3 -3
kernel void shifted(global const int *in, global int4 *out) {
  *out = (((int4)*in & -0x100000) >> 20) % 1000000;
}
