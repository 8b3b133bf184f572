// Run: --kernel k --global 1 out=zeros:2 i=0 --print out
// Expect: 7 -1
// A table's address is not null, although the constant bank starts at address 0.
constant int table[4] = {7, 8, 9, 10};

__attribute__((noinline)) int read_unless(constant int *p, constant int *none, int i) {
  return p == none ? -1 : p[i];
}

kernel void k(global int *out, int i) {
  out[0] = read_unless(table + i, 0, i);
  out[1] = read_unless(table, table + i, i);
}
