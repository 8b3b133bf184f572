// Run: --kernel k --global 1 out=zeros:3 i=2 --print out
// Expect: 20 40 30
// The table is too large for the constant bank. An address that is computed as an integer must follow it.
constant int table[20000] = {10, 20, 30, 40};
kernel void k(global int *out, int i) {
  constant int *second = (constant int *)((size_t)table + sizeof(int));
  out[0] = *second;
  out[1] = second[i];
  out[2] = table[i];
}
