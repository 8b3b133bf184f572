// Other compilers leave these names free, so a program's own meaning for them wins.
typedef ushort bfloat16;
typedef struct {
  int low, high;
} bfloat162;

bfloat16 convert_bfloat16(float x) { return as_uint(x) >> 16; }
__attribute__((overloadable)) int convert_bfloat16_rtz(float x) { return 7; }
float as_bfloat164(int bfloat168) { return bfloat168 + 1; }

// Run: --kernel own --global 1 out=zeros:4 pair={low=5,high=6} --print out
// Expect: 16256 7 3 6
kernel void own(global bfloat16 *out, bfloat162 pair) {
  out[0] = convert_bfloat16(1);
  out[1] = convert_bfloat16_rtz(1.0);
  out[2] = as_bfloat164(2);
  out[3] = pair.high;
}
