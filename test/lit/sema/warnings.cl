// RUN: %clj-ptx -fsyntax-only -verify %s
// RUN: %clj-ptx -fsyntax-only -Wall -verify=expected,all %s

int sometimes(int n) {
  if (n) return 1;
} // expected-warning {{'sometimes' can reach its end without returning a value}}

int by_break(int n) {
  for (;;) if (n--) break;
} // expected-warning {{can reach its end}}

int always(int n) { if (n) return 1; else return 2; }
int endless(int n) { while (1) if (n--) return n; }
int covered(int n) { switch (n) { case 1: return 1; default: return 2; } }
int once(int n) { do { return n; } while (0); }
int stops(int n) { if (n) return 1; __builtin_unreachable(); }

int *dangling(void) {
  int a[2];
  return a; // expected-warning {{the address of 'a' is returned}}
}

kernel void values(global float *f, global int *i) {
  int unused;      // all-warning {{unused variable 'unused'}}
  int excused __attribute__((unused));
  int a[4] = {0};
  i[0] = a[4];     // expected-warning {{index 4 is outside 'int[4]', which has 4 elements}}
  i[0] = a[-1];    // expected-warning {{index -1 is outside}}
  i[0] = &a[4] - a;
  if (sizeof a > 16) i[0] = a[4] / 0;
  i[0] /= 0;       // expected-warning {{integer division by zero}}
  f[0] = f[1] * 0.1; // all-warning {{computed in 'double' because of a constant}}
  f[0] += M_PI;      // all-warning {{computed in 'double'}}
  f[0] = f[1] * 0.1f;
  f[0] = 1e39f;    // expected-warning {{too large for 'float'}}
  f[0] = 1.0L;     // expected-warning {{OpenCL C has no 'long double'}}
  if (i[0] = 1) {} // expected-warning {{an assignment is used as a condition}}
  if ((i[0] = 1)) {}
  i[0] == 1;       // expected-warning {{comparison is unused; did you mean '='?}}
  float2 pair = (f[0], f[1]); // expected-warning {{a vector literal is written '(float2)(...)'}}
  f[0] = pair.x;
}

kernel void formats(int i, long l, float f, uint4 v) {
  printf("%d %ld %5.2f %s %v4hlx %%\n", i, l, f, "text", v);
  printf("%d", l);     // expected-warning {{'%d' prints an integer of at most 32 bits, but the argument has type 'long'}}
  printf("%f", i);     // expected-warning {{'%f' prints a floating-point number}}
  printf("%v2hlu", v); // expected-warning {{'%v2hlu' prints 2 integers of 32 bits}}
  printf("%d %d", i);  // expected-warning {{'%d' has no argument to print}}
  printf("%d", i, i);  // expected-warning {{the format does not use this argument}}
  printf("%y", i);     // expected-warning {{invalid conversion '%y'}}
  printf("%*d", i, i); // expected-warning {{has no '*' for a width}}
  printf("%zu %td %jx %Lf", sizeof i, &i - &i, l, f);
  printf("%zu", i);    // expected-warning {{'%zu' prints a 64-bit integer}}
  printf("%Ld", l);    // expected-warning {{only for floating-point numbers}}
}
