// The greater or lesser of two shorts, compared with one of them.

// Run: --kernel compared --global 4 in=-5,0,5,-32768 out=zeros:4 --print out
// Expect: -1 -1 -1 0 0 -1 -1 -1
kernel void compared(global const short *in, global short2 *out) {
  int i = get_global_id(0);
  short2 pair = (short2)(in[i], in[3 - i]);
  out[i] = !convert_short2(max(convert_int2(pair), 0));
}

// Run: --kernel saturated --global 2 in=-5,0,5,-128 out=zeros:2 --print out
// Expect: -1 -1 0 -1
kernel void saturated(global const char2 *in, global char2 *out) {
  int i = get_global_id(0);
  out[i] = !convert_uchar2_sat(in[i]);
}
