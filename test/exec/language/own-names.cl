// Other compilers leave these names free, so a program's own meaning for them wins.
typedef ushort bfloat16;
typedef struct {
  int low, high;
} bfloat162;

bfloat16 convert_bfloat16(float x) { return as_uint(x) >> 16; }
__attribute__((overloadable)) int convert_bfloat16_rtz(float x) { return 7; }
float as_bfloat164(int bfloat168) { return bfloat168 + 1; }
uint bit_reverse(uint x, uint bits) { return x + bits; }
uint bitfield_insert(uint base, uint insert, uint offset, uint count) { return 9; }

// An overload for a further type joins the built-in's.
__attribute__((overloadable)) int2 sub_group_rotate(int2 x, int by) {
  return (int2)(sub_group_rotate(x.lo, by), sub_group_rotate(x.hi, by));
}

// Run: --kernel own --global 1 out=zeros:7 pair={low=5,high=6} --print out
// Expect: 16256 7 3 6 3 9 8
kernel void own(global bfloat16 *out, bfloat162 pair) {
  out[0] = convert_bfloat16(1);
  out[1] = convert_bfloat16_rtz(1.0);
  out[2] = as_bfloat164(2);
  out[3] = pair.high;
  out[4] = bit_reverse(1, 2);
  out[5] = bitfield_insert(1, 2, 3, 4);
  out[6] = sub_group_rotate((int2)8, 0).y;
}
