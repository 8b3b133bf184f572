// RUN: %clj-ptx -fsyntax-only -verify %s

enum Full : uchar { LAST = 255, BEYOND }; // expected-error {{value 256 does not fit its type 'uchar'}}
enum Real : float { HALF }; // expected-error {{type 'float' cannot be used for an enumeration}}

enum Plain;
void takes_plain(enum Plain *p);
enum Plain { ONE = 1 };

enum Signed;
void takes_signed(enum Signed *p);
enum Signed { MINUS = -1 }; // expected-error {{pointers to an enumeration before its definition}}

int associates(enum Plain plain) { return _Generic(plain, enum Plain: 1, default: 2); }
