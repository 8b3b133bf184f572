// A format may be kept in any memory, or be a row or a member of a table.
// Run: --kernel k --global 1 i=1 n=511
// Expect: ff,01
// Expect: 255
// Expect: 377
// Expect: 511;511,511
// Expect: row -1,1
// Expect: row 255,1
// Expect: member ff
// Expect: -1

typedef struct {
  int width;
  constant char *format;
} Style;

constant char rows[][12] = {"row %v2hhu\n", "row %v2hhd\n"};

constant struct {
  short bits;
  char format[14];
} members[] = {{8, "member %hho\n"}, {16, "member %hhx\n"}};

__attribute__((noinline)) Style style_for(int i) { return (Style){i, i ? "%hho\n" : "%hhi\n"}; }

__attribute__((noinline)) void show(constant char **formats, int i, int n) {
  printf(formats[i], (size_t)n, (int2)(n));
}

kernel void k(int i, int n) {
  constant char *copied[] = {"%v2hhu\n", "%.2v2hhx\n"};
  printf(copied[i], (uchar2)(n, i));
  constant char *assigned[4] = {0};
  assigned[n & 1] = "%hhu\n";
  printf(assigned[i], n);
  printf(style_for(i).format, n);
  constant char *passed[] = {"%zx;%v2hlx\n", "%zu;%v2hld\n"};
  show(passed, i, n);
  printf(rows[i], (char2)(n, i));
  printf(rows[0], (char2)(n, i));
  printf(members[i].format, n);
  printf(&"skipped %hhd\n"[8], n);
}
