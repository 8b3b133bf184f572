// For CpuReportsTest, with the arguments of uninitialized.cl.
#define KERNEL(name) \
  kernel void name(global const int *in, global int *out, global int *fresh, local int *scratch)
#define G get_global_id(0)

struct record { int first[3]; int last; };
struct open_ended { int count; int items[1]; };

KERNEL(rows) {
  int t[4][8] = {0};
  t[1][in[7]] = 1;
  t[1][in[8]] = 1;          // reports: index 8 is outside a row, whose length is 8
  out[G] = t[1][-in[1]];    // reports: index -1 is outside a row, whose length is 8
  out[G] += t[0][9];        // reports: index 9 is outside a row, whose length is 8
  global const int (*rows)[5] = (global const int (*)[5])in;
  out[G] += rows[2][in[5]]; // reports: index 5 is outside a row, whose length is 5
}

KERNEL(members) {
  struct record r = {0}, grid[2][2] = {0};
  r.first[in[3]]++;   // reports: index 3 is outside member array 'first', whose length is 3
  r = grid[0][in[2]]; // reports: index 2 is outside a row, whose length is 2
}

KERNEL(lanes) {
  int4 v = in[1];
  int x = v[in[4]];   // reports: index 4 is outside a vector, whose length is 4
  x = (v + 1)[in[5]]; // reports: index 5 is outside a vector, whose length is 4
  out[G] = v[in[3]];
}

KERNEL(addresses_and_open_ends_are_meant) {
  int t[4][8] = {0};
  for (int *p = &t[0][0]; p != &t[1][in[8]]; p++) out[G] += *p;
  out[G] += ((global const struct open_ended *)in)->items[in[20]];
}

KERNEL(divisions) {
  out[G] = 100 / in[G];     // reports: integer division by zero; the result is unspecified
  out[G] %= (ulong)in[0];   // reports: integer division by zero; the result is unspecified
  int3 v = (int3)(1, in[0], 1);
  out[G] = (9 / v).x;       // reports: integer division by zero; the result is unspecified
  out[G] = (9 / (v + 1)).x + (in[0] ? 1 / in[0] : 0) + isinf(1.0f / in[0]);
}
