// RUN: %clj-ptx -fsyntax-only -cl-std=CL1.2 -verify %s

struct Point { int x; };
typedef int counter_t;

// expected-error@+2 {{unknown name '__kernal'; did you mean '__kernel'?}}
// expected-error@+1 {{unknown type name 'flaot'; did you mean 'float'?}}
__kernal void misspelt(global flaot *out) {
  flaot again = *out;
  conter_t n = 1; // expected-error {{unknown type name 'conter_t'; did you mean 'counter_t'?}}
  Matrix *m; // expected-error {{unknown type name 'Matrix'}}
  Point p; // expected-error {{unknown type name 'Point'; did you mean 'struct Point'?}}
  uint32_t bits = (itn)again; // expected-error {{did you mean 'uint'?}} expected-error {{did you mean 'int'?}}
  cl_float4 host; // expected-error {{did you mean 'float4'?}}
  whlie (n) { n--; } // expected-error {{did you mean 'while'?}}
  *out = m->a + p.x + bits + host.x;
}

DECLSPEC int undefined_macro(void) { return 1; } // expected-error {{unknown name 'DECLSPEC'; is a macro's definition missing?}}

void newer(global atomic_int *count) {} // expected-error {{'atomic_int' needs -cl-std=CL2.0 or -cl-std=CL3.0}}
void reserved(bool4 mask) {} // expected-error {{OpenCL C reserves the type name 'bool4'}}
void pipes(read_only pipe int in) {} // expected-error {{pipes are not supported}}
void enqueue(queue_t queue) {} // expected-error {{device-side enqueue and its types are not supported}}
void samples(image2d_msaa_t image) {} // expected-error {{multi-sample images are not supported}}
void blocks(void) { int (^f)(void) = ^{ return 1; }; } // expected-error {{blocks are not supported}}
struct Padded { int : 3; int x; }; // expected-error {{bit-fields are not supported}}
