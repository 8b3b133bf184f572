// A format may come through a parameter, a result or a table.
// Run: --kernel k --global 1 i=1 n=511
// Expect: -1
// Expect: 255
// Expect: ff,01
// Expect: 377
// Expect: 511,511

constant char *constant formats[] = {"%v2hhu\n", "%.2v2hhx\n", 0};

__attribute__((noinline)) void show(constant char *format, int value) { printf(format, value); }

__attribute__((noinline)) constant char *format_for(int i) { return i ? "%hho\n" : "%hhx\n"; }

constant struct {
  int bits;
  constant char *format;
} kinds[] = {{16, "%v2hlx\n"}, {10, "%v2hld\n"}};

kernel void k(int i, int n) {
  show("%hhd\n", n);
  show("%hhu\n", n);
  printf(formats[i], (uchar2)(n, i));
  printf(format_for(i), n);
  printf(kinds[i].format, (int2)(n));
}
