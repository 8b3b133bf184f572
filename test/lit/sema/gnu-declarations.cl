// RUN: %clj-ptx -fsyntax-only -verify %s

void takes(__auto_type x);         // expected-error {{'__auto_type' can only declare a variable}}
__auto_type gives(void) {}         // expected-error {{'__auto_type' can only declare a variable}}
struct holds { __auto_type m; };   // expected-error {{'__auto_type' can only declare a variable}}
typedef __auto_type Any;           // expected-error {{'__auto_type' can only declare a variable}}
void nothing(void);

void deduces(global int *p) {
  __auto_type bare;                // expected-error {{'__auto_type' can only declare a variable}}
  __auto_type braced = {1};        // expected-error {{'__auto_type' can only declare a variable}}
  *p = (__auto_type)1;             // expected-error {{'__auto_type' can only declare a variable}}
  __auto_type *pointer = 1;        // expected-error {{cannot deduce the type of 'pointer' from an initialiser of type 'int'}}
  __auto_type array[1] = p;        // expected-error {{cannot deduce the type of 'array'}}
  __auto_type itself = itself;     // expected-error {{use of undeclared identifier 'itself'}}
  __auto_type none = nothing();    // expected-error {{'void'}}
  __auto_type once = 1 / 0;        // expected-warning {{by zero}}
  *p = bare + braced + *pointer + array[0] + itself;
}

void labels(void) {
  {
    __label__ twice; // expected-note {{the previous declaration is here}}
    __label__ twice; // expected-error {{redefinition of 'twice'}}
    __label__ outer, inner;
    goto outer;      // expected-error {{use of undeclared label 'outer'}}
  inner:;
  }
outer:
  goto inner;        // expected-error {{use of undeclared label 'inner'}}
}
