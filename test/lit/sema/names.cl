// RUN: %clj-ptx -fsyntax-only -cl-std=CL1.2 -verify %s

constant int outside = sizeof(__func__); // expected-error {{'__func__' is only allowed inside a function}}
int helper(int a, int b) { return a + b; } // expected-note 2 {{'helper' is declared here}}
struct later;
struct later make(void);

kernel void undeclared(global int *out, int count) {
  out[0] = nothing_like_it;     // expected-error {{use of undeclared identifier 'nothing_like_it'}}
  out[1] = nothing_like_it + 1; // One error for one mistake.
  out[2] = cuont;               // expected-error {{did you mean 'count'?}}
  out[3] = get_globl_id(0);     // expected-error {{did you mean 'get_global_id'?}}
  out[4] = sqrtf(2.0f);         // expected-error {{did you mean 'sqrt'?}}
}

kernel void foreign(global int *out) {
  out[threadIdx.x] = 0;          // expected-error {{'threadIdx' is CUDA, not OpenCL C; use get_local_id()}}
  read_pipe(out, out);           // expected-error {{belongs to pipes, which clj-ptx does not support}}
  get_default_queue();           // expected-error {{belongs to device-side enqueue}}
  work_group_reduce_add(out[0]); // expected-error {{'work_group_reduce_add' needs -cl-std=CL2.0 or later}}
  to_global(out);                // expected-error {{'to_global' needs -cl-std=CL2.0 or later}}
}

kernel void calls(global float *out, global uint *u, int4 v) {
  out[0] = helper;          // expected-error {{function 'helper' can only be called}}
  out[0] = helper(1);       // expected-error {{too few arguments to 'helper': expected 2, have 1}}
  out[0] = helper(1, 2, 3); // expected-error {{too many arguments to 'helper': expected 2, have 3}}
  out(1);                   // expected-error {{a value of type '__global float *' cannot be called}}
  make();                   // expected-error {{cannot call 'make' while type 'struct later' is incomplete}}
  __builtin_memset(1, 0, 4); // expected-error {{needs a pointer to writable memory, not 'int'}}

  // expected-error@+4 {{the call to 'pow(float, double)' is ambiguous}}
  // expected-note@* {{candidate: float pow(float, float)}}
  // expected-note@* {{candidate: double pow(double, double)}}

  out[0] = pow(out[1], 2.0);

  // expected-error@+4 {{no matching function for call to 'sqrt(int4)'}}
  // expected-note@* {{candidate: float4 sqrt(float4)}}
  // expected-note@* 2 {{candidate:}}
  // expected-note@* {{and 15 more}}
  sqrt(v);
}
