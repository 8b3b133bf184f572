// RUN: %clj-ptx -fsyntax-only -verify %s

_Static_assert(0x1F == 31 && 017 == 15 && 0b101 == 5 && 18446744073709551615u == ULONG_MAX, "");
_Static_assert(sizeof(1uL) == 8 && sizeof(1Lu) == 8 && sizeof(1U) == 4, "");
_Static_assert(0x1.8p1 == 3 && 0x.8p0f == .5f && 1.e1 == 10 && 09.5 == 9.5 && 1E-1F == 0.1f, "");
_Static_assert('\a' == 7 && '\v' == 11 && '\0' == 0 && '\101' == 'A' && '\xff' == -1 && '\'' == 39, "");
_Static_assert(sizeof("a" "bc") == 4 && sizeof("\1234") == 3 && sizeof("é\u20ac") == 6, "");
constant int größe = 1, $dollar = 2;
_Static_assert(sizeof(gr\u00f6\u00dfe) == 4, "a universal character name is the letter that it names");

void errors(global long *n, global float *x) {
  *n = 08; // expected-error {{invalid digit '8' in octal constant}}
  *n = 0b12; // expected-error {{invalid digit '2' in binary constant}}
  *n = 1lul; // expected-error {{invalid suffix 'lul' on integer constant}}
  *n = 340282366920938463463374607431768211456; // expected-error {{too large for any integer type}}
  *x = 1f; // expected-error {{a floating constant needs a point or an exponent; write '1.0f'}}
  *x = 1.0d; // expected-error {{invalid suffix 'd' on floating constant}}
  *x = 1e+f; // expected-error {{exponent has no digits}}
  *x = 0x1.8; // expected-error {{a hexadecimal floating constant needs an exponent}}
  *n = ''; // expected-error {{empty character constant}}
  *n = 'ab'; // expected-warning {{multi-character character constant}}
  *n = L'a'; // expected-error {{wide characters and strings are not supported}}
  *n = '\q'; // expected-warning {{unknown escape sequence '\q'}}
  *n = '\x'; // expected-error {{'\x' needs hexadecimal digits after it}}
  *n = '\x100'; // expected-error {{escape sequence does not fit in a byte}}
  *n = '\u12'; // expected-error {{a universal character name needs 4 hexadecimal digits}}
}
