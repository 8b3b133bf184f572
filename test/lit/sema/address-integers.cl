// RUN: %clj-ptx -fsyntax-only -verify %s
// A loader can only add a constant to all 64 bits of an address.
constant int a[2] = {1, 2};
constant int b = 3;

constant size_t sum = 4 + (size_t)a - 2;
constant uint narrowed = (uint)(size_t)a;          // expected-error {{compile-time constant}}
constant size_t doubled = (size_t)a * 2;           // expected-error {{compile-time constant}}
constant size_t negated = 4 - (size_t)a;           // expected-error {{compile-time constant}}
constant size_t both = (size_t)a + (size_t)a;      // expected-error {{compile-time constant}}
constant size_t apart = (size_t)&b - (size_t)a;    // expected-error {{compile-time constant}}
constant size_t masked = ~(size_t)a;               // expected-error {{compile-time constant}}
constant double real = (size_t)a;                  // expected-error {{compile-time constant}}
global int *constant other = (global int *)(size_t)a; // expected-error {{compile-time constant}}

_Static_assert(a != 0 && !(0 == &b) && !!a, "no variable is at the null pointer");
constant int ordered = a < &b; // expected-error {{compile-time constant}}

kernel void k(void) {
  local int shared;
  constant size_t moving = (size_t)&shared; // expected-error {{compile-time constant}}
}
