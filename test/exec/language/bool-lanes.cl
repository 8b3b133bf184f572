// A cast or an assignment makes -1 of true. A literal converts it as it would any scalar.
// Run: --kernel k --global 1 n=5 out=zeros:4 --print out
// Expect: -1 -1 -1 -1 1 1 1 1
kernel void k(int n, global float2 *out) {
  bool flag = n;
  int2 assigned = flag;
  out[0] = convert_float2((int2)flag);
  out[1] = convert_float2(assigned);
  out[2] = convert_float2((int2)(flag));
  out[3] = (float2)(flag);
}
