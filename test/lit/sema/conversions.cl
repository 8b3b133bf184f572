// RUN: %clj-ptx -fsyntax-only -cl-std=CL1.2 -verify=expected,named %s
// RUN: %clj-ptx -fsyntax-only -verify=expected,generic -cl-std=CL2.0 %s

struct point { int x; };
void take(int *p); // expected-note {{parameter 1 of}} named-note {{parameter 1 of}}

kernel void pointers(global int *g, local int *l, constant int *c, global const int *in) {
  take(g);        // named-error {{passing '__global int *' to a parameter of type '__private int *' changes the address space}} named-note@* {{add '__global' to it}}
  take((int *)l); // named-error {{casting '__local int *' to '__private int *' changes the address space}} named-note@* {{add '__local' to it}}
  take(c);        // expected-error {{changes the address space}}
  g = l;          // expected-error {{assigning '__local int *' to '__global int *' changes the address space}}
  g = (global int *)l; // expected-error {{casting '__local int *' to '__global int *'}}
  local int **nested = &g; // expected-error {{changes the address space of a nested pointer}}

  global float *f = g; // expected-warning {{incompatible pointer types using '__global int *' to initialise '__global float *'}}
  global uint *u = g;  // expected-warning {{changes the signedness of the pointee}}
  g = in;              // expected-warning {{discards qualifiers}}
  long address = g;    // expected-warning {{conversion between integer and pointer without a cast}}
  global void *any = g;
  g = any;
  g = NULL;
  l = 0;
  c = (void *)0;
}

kernel void values(float4 f, int4 i, global half *h, image2d_t image) {
  struct point s;
  int n = s;    // expected-error {{incompatible types using 'struct point' to initialise 'int'}}
  n = (int)s;   // expected-error {{cannot cast 'struct point' to 'int'}}
  f = i;        // expected-error {{incompatible types assigning 'int4' to 'float4'}} expected-note@* {{'as_float4' for the bits}}
  f = (float4)i; // expected-error {{cannot cast 'int4' to 'float4'}} expected-note@* {{use 'convert_float4'}}
  char c = 300; // expected-warning {{changes the value from 300 to 44}}
  c = 0xFF;
  sampler_t sampler = n; // expected-error {{a sampler can only be made from a constant}}
  f.x = h[0];            // expected-error {{reading or writing 'half' needs}}
  f.x = vload_half(0, &h[1]);
  image = image;         // expected-error {{cannot assign to an object of type 'read_only image2d_t'}}
}

#if __OPENCL_C_VERSION__ >= 200
kernel void atomics(global atomic_int *counter, int *anywhere) { // generic-error {{must point to __global, __local or __constant memory}}
  *counter = 1;            // generic-error {{can only be used through the atomic functions}}
  global int *g = anywhere; // generic-error {{changes the address space}}
  g = (global int *)anywhere;
}
#endif
