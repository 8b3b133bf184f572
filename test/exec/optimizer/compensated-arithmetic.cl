// Error-free transformations need each variable to have one value, contraction or not.

// 4097 * 4097 is 2^24 + 2^13 + 1, a tie that rounds down. Adding the 1 back is a tie again.
// Run: --kernel product --global 1 a=4097 b=4097 out=zeros:2 --print out
// Expect: 16785408 1
kernel void product(float a, float b, global int *out) {
  float rounded = a * b;
  float error = fma(a, b, -rounded);
  float high = rounded + error;
  out[0] = high;
  out[1] = error - (high - rounded);
}

// Dekker's splitting leaves the upper 12 of the 24 bits in one part.
// Run: --kernel split --global 1 a=8388609 out=zeros:2 --print out
// Expect: 8388608 1
kernel void split(float a, global int *out) {
  float scaled = a * 4097.0f;
  float high = scaled - (scaled - a);
  out[0] = high;
  out[1] = a - high;
}
