// RUN: %clj-ptx -fsyntax-only -ferror-limit=0 -verify %s

struct later;
typedef int loose __attribute__((aligned(16)));

void specifiers(int n) {
  int float a;        // expected-error {{cannot combine 'float' with the earlier 'int'}}
  global local int *b; // expected-error {{cannot combine '__local' with the earlier '__global'}}
  inline int d;       // expected-error {{'inline' is not allowed on a variable}}
  register int f;     // expected-error {{OpenCL C does not allow 'register'}}
  long double g;      // expected-error {{OpenCL C does not allow 'long double'}}
  restrict int h;     // expected-error {{'restrict' needs a pointer, not 'int'}}
  half i;             // expected-error {{a value of type 'half' needs}}
  int;                // expected-warning {{this declaration declares nothing}}
}

void declarators(int n) {
  int (*pointer)(int);   // expected-error {{OpenCL C does not allow function pointers}}
  int variable[n];       // expected-error {{does not allow variable-length arrays}}
  int negative[-1];      // expected-error {{the array length -1 is negative}}
  int fraction[1.5f];    // expected-error {{an array length must be an integer constant expression}}
  int huge[1L << 40];    // expected-error {{this array is too large}}
  int large[1L << 30];   // expected-error {{this object is too large}}
  struct later parts[2]; // expected-error {{an array element has incomplete type 'struct later'}}
  loose gaps[2];         // expected-error {{is not a multiple of its alignment}}
  image2d_t image;       // expected-error {{type 'read_only image2d_t' cannot be used for a variable}}
  sampler_t samplers[2]; // expected-error {{cannot be used for an array element}}
  const int four = 4;
  int folded[four * 2];
}

void variadic(int first, ...);            // expected-error {{OpenCL C does not allow variadic functions}}
void placed(global int n);                // expected-error {{a parameter cannot be in the __global address space}}
void buffer(read_only global int *p);     // expected-error {{'read_only' applies only to images}}
local int result(void);                   // expected-error {{a function's result cannot be in the __local address space}}

struct members { // expected-note {{the previous declaration is here}}
  int bits : 3;    // expected-error {{OpenCL C does not allow bit-fields}}
  int twice;       // expected-note {{the previous declaration is here}}
  union { int twice; }; // expected-error {{duplicate member 'twice'}}
  int open[];      // expected-error {{must be the last member}}
  event_t event;   // expected-error {{type 'event_t' cannot be used for a member}}
  local int here;  // expected-error {{a member cannot be in the __local address space}}
  struct members self; // expected-error {{a member has incomplete type 'struct members'}}
};
union members *other; // expected-error {{'members' was declared as another kind of tag}}

int __attribute__((sparkly)) unknown(void);       // expected-warning {{unknown attribute 'sparkly' is ignored}}
typedef int narrow __attribute__((packed));       // expected-warning {{attribute 'packed' has no effect on a typedef}}
typedef int odd __attribute__((aligned(3)));      // expected-error {{attribute 'aligned' takes one power of two}}
typedef int gcc __attribute__((mode(QI))); // expected-error {{does not support attribute 'mode'}}
kernel __attribute__((reqd_work_group_size(8, 0, 1))) void sized(void) {} // expected-error {{takes three positive integers}}

#pragma OPENCL EXTENSION cl_made_up : enable // expected-warning {{unknown or unsupported OpenCL extension 'cl_made_up'}}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half enabled(half h) { return h; }

// expected-note@* {{for a buffer, declare a pointer}}
