// Numbers used as truth values and the reverse, next to the correct code that must be spared.
// RUN: %clj-ptx -fsyntax-only -verify=expected,not %s
// RUN: %clj-ptx -fsyntax-only -Wno-parentheses -verify %s

#define CHANNELS 4
#define SAME(a, b) ((a) == (b))

void negation(global int *o, int n, bool b, int4 v) {
  o[0] = !n & 1;  // not-warning {{'!' is evaluated before '&'}}
  o[0] = !n == 2; // not-warning {{'!' is evaluated before '=='}}
  o[0] = !(n & 1) + ((!n) & 1) + (!n == 0);
  o[0] = (!n & b) + (!b & n) + (!n & !o[1]) + (!n & (n < 3)) + (!(n < 3) & 1);
  v = !v & 1;
}

void constants(global int *o, int n) {
  o[0] = n == 1 || 2; // expected-warning {{this operand of '||' is always true; compare it with something, or write '|'}}
  o[0] = n && 0x10;   // expected-warning {{or write '&'}}
  o[0] = (n == 1 || n == 2) + (n && 0) + (n || 1) + (n && CHANNELS);
}

typedef struct { int first, second, all[2]; } pair;

void itself(global int *o, int n, pair p, uint2 v, float f, volatile global int *flag) {
  o[0] = n == n;               // expected-warning {{compares a value with itself, and is always true}}
  o[0] = p.first < p.first;    // expected-warning {{is always false}}
  o[0] = p.all[1] != p.all[1]; // expected-warning {{is always false}}
  o[0] = o[n] >= o[n];         // expected-warning {{is always true}}
  o[0] = v.x > v.x;            // expected-warning {{is always false}}
  o[0] = (p.first < p.second) + (p.all[0] < p.all[1]) + (v.x > v.y) + (o[n++] == o[n++]);
  o[0] = (f != f) + (*flag == *flag) + SAME(n, n);
}
