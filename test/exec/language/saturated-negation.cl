// Negating the least int without a sign gives the least int again.

// Run: --kernel negated --global 3 x=2147483648,40000,4294927296 out=zeros:3 --print out
// Expect: -32768 -32768 32767
kernel void negated(global const uint *x, global short *out) {
  int i = get_global_id(0);
  out[i] = convert_short_sat(as_int(-x[i]));
}

// Run: --kernel absolute --global 3 x=-2147483648,-300,7 out=zeros:3 --print out
// Expect: 0 255 7
kernel void absolute(global const int *x, global uchar *out) {
  int i = get_global_id(0);
  out[i] = convert_uchar_sat(as_int(abs(x[i])));
}
