// RUN: %clj-ptx -fsyntax-only -verify %s

int sum(a, b) int a; int b; { return a * b; }
int untyped(a, b) int a; { return a + b; }     // expected-warning {{'int' is assumed}}
int stranger(a) int a, b; { return a; }        // expected-error {{'b' is not in the list of parameters}}
int twice(a) int a; float a; { return a; }     // expected-error {{already has a type}}
int preset(a) int a = 1; { return a; }         // expected-error {{cannot have an initialiser}}
int stored(a) static int a; { return a; }      // expected-error {{'static' is not allowed on a parameter}}
int unfinished(a, b) int a int b; { return a + b; } // expected-error {{expected ';'}}

// The definition serves as a prototype.
int caller(void) { return sum(1); } // expected-error {{sum}} expected-note@3 {{}}
