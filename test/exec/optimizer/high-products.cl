// The upper half of a product does not regroup with another factor.

// Run: --kernel scaled --global 1 x=2147483648,1073741824,3 a=6 n=3 --print x
// Expect: 18 6 0
kernel void scaled(global uint *x, uint a, int n) {
#pragma unroll 1
  for (int i = 0; i < n; i++) x[i] = mul_hi(x[i], a) * a;
}
