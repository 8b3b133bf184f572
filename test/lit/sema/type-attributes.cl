// RUN: %clj-ptx -fsyntax-only -verify %s

#if !__has_attribute(vector_size) || !__has_attribute(address_space)
#error "both are known"
#endif

typedef int ragged __attribute__((vector_size(10))); // expected-error {{the size in bytes of 2, 3, 4, 8 or 16}}
typedef int bare __attribute__((vector_size));       // expected-error {{the size in bytes}}
typedef bool truths __attribute__((vector_size(4))); // expected-error {{a vector's elements}}

typedef __attribute__((address_space(2))) int nowhere;      // expected-error {{0 (generic), 1 (global)}}
typedef local __attribute__((address_space(1))) int twice;  // expected-error {{cannot combine}}
int function(void) __attribute__((address_space(1)));       // expected-error {{a function cannot be in}}
struct s { int x; } __attribute__((address_space(1)));      // expected-error {{'address_space' is not allowed on a struct}}

void meanings(global int *g, local int *l, constant int *c, private int *p, int *any, int n) {
  __attribute__((address_space(1))) int *one = g;
  __attribute__((address_space(3))) int *three = l;
  int __attribute__((address_space(4))) *four = c;
  __attribute__((address_space(5))) int *five = p;
  three = g; // expected-error {{address space}}
  any = n ? any : l;
  any = n ? g : any;
  any = n ? g : l; // expected-error {{address spaces}}
}
