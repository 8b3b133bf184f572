// Habits from other languages, and slips that could cascade, get one error each.
// RUN: %clj-ptx -fsyntax-only -verify %s

#define COUNT 16;
typedef struct { int x; } Point;

void habits(global int *o, Point p) {
  int a[COUNT];          // expected-error {{the ';' that ends this macro's definition}}
  a[0] = 1;
  p = {1};               // expected-error {{assign a compound literal}}
  o[0] = o[1] and o[2];  // expected-error {{'and' is C++; OpenCL C writes '&&'}}
  int local = 1;         // expected-error {{'local' is a keyword of OpenCL C}}
  o[0] = local;
  for (int i = 0; i < COUNT; i++) o[i] = 0;
}

#define SIZE = 4
void more(global int *o, int n) {
  int a[SIZE];           // expected-error {{the '=' that begins this macro's definition}}
  a[SIZE - 1] = 1;
  for (int i = 0, i < n, i++) o[i] = min(i, n); // expected-error {{separated by ';', not ','}}
  if (n) o[0] = 1;
  elif (o[1]) o[0] = 2;  // expected-error {{OpenCL C has no 'elif'; write 'else if'}}
  else o[0] = 3;
  int private;           // expected-error {{'private' is a keyword of OpenCL C}}
#pragma unroll 4;        // expected-warning {{ignoring the ';' at the end of this pragma}}
  for (int i = 0; i < n; i++) o[i] = 0;
}

define TWO 2                                    // expected-error {{write '#define'}}
enum Colour { RED; GREEN; };                    // expected-error {{separated by ',', not ';'}}
int pascal(int x; int y) { return x + y; }      // expected-error {{separated by ',', not ';'}}
int shared(int x, y) { return x + y; }          // expected-error {{'y' needs a type of its own}}
untyped(int a) { return a; }                    // expected-warning {{'int' is assumed}}
int stray(int x); { return x; }                 // expected-error {{is there a stray ';' before it?}}
int filter(global int *kernel) { return *kernel; }    // expected-error {{'kernel' is a keyword}}
int first(global int *global) { return global[0]; }   // expected-error {{'global' is a keyword}}

int all(void) { return TWO + GREEN + pascal(1, 2) + shared(1, 2) + untyped(1); }
