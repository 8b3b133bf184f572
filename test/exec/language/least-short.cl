// Negating the least short gives itself, also where the result is then widened or compared.

// Run: --kernel negated --global 1 in=-32768,-32768,-32768,-32768,0 out=zeros:4 --print out
// Expect: -32768 1 -32768 -32768
kernel void negated(global const short *in, global long *out) {
  short results[] = {-in[0], -in[1], abs(in[2]), in[4] - in[3]};
  out[0] = results[0];
  out[1] = results[1] < in[4];
  out[2] = results[2];
  out[3] = results[3];
}
