// Errors that say how to mend the mistake. Notes that have no place are checked as text.
// RUN: not %clj-ptx -fsyntax-only -cl-std=CL1.2 -ferror-limit=0 %s 2>&1 | FileCheck %s --implicit-check-not=error:

#define TILE_SIZE 16

void names(global int *o) {
  // CHECK: error: use of undeclared identifier 'CLK_LOCAL_MEM_FENC'; did you mean 'CLK_LOCAL_MEM_FENCE'?
  barrier(CLK_LOCAL_MEM_FENC);
  // CHECK: error: use of undeclared identifier 'TILE_SZIE'; did you mean 'TILE_SIZE'?
  o[0] = TILE_SZIE;
  // CHECK: error: use of undeclared identifier 'RADIUS'
  // CHECK: note: if the host program defines it, pass -DRADIUS=VALUE
  o[0] = RADIUS;
  // CHECK: error: OpenCL C has no 'memset'; use a loop or '__builtin_memset'
  memset(o, 0, 4);
  // CHECK: error: use of undeclared identifier 'i'
  // CHECK: :[[@LINE+1]]:12: note: this 'i' ended with its block
  for (int i = 0; i < 4; i++) o[i] = 0;
  o[i] = 1;
  // CHECK: error: use of undeclared identifier 'halve'
  // CHECK: :[[@LINE+8]]:5: note: 'halve' is declared later
  o[0] = halve(2);
  // CHECK: error: use of undeclared label 'don'
  // CHECK: note: did you mean 'done'?
  goto don;
done:;
}

int halve(int x) { return x / 2; }

// CHECK: error: conflicting types for 'halve'
// CHECK: note: functions may share a name if they have '__attribute__((overloadable))'
float halve(float x) { return x / 2; }

// CHECK: warning: unknown attribute 'always_inlin'
// CHECK: note: did you mean 'always_inline'?
__attribute__((always_inlin)) void fill(int n, local int *tile) {}

// CHECK: error: a program-scope variable must be in the __constant address space
// CHECK: note: '__constant' before the '*' is where it points
constant char *greeting = "hello";

// CHECK: error: a parameter cannot be in the __global address space
// CHECK: note: for a buffer, declare a pointer: '__global float *'
// CHECK: error: type 'size_t' cannot be used for a kernel parameter
// CHECK: note: the host cannot know its size; use 'ulong'
kernel void parameters(global float data, size_t count) {}

void calls(global int *o, global float *f, float4 v, int4 n) {
  // CHECK: error: passing '__global int *' to a parameter of type '__local int *'
  // CHECK: note: parameter 2 of 'fill' is declared here
  fill(1, o);
  // CHECK: error: too few arguments to 'pow': expected 2, have 1
  // CHECK: note: candidate: float pow(float, float)
  f[0] = pow(f[1]);
  // CHECK: error: no matching function for call to 'fmax(float4, int4)'
  // CHECK: note: candidate: float4 fmax(float4, float4), but argument 2 is 'int4'
  v = fmax(v, n);
  // CHECK: error: the call to 'max(int, uint)' is ambiguous
  // CHECK: note: candidate: int max(int, int)
  // CHECK-NEXT: note: candidate: uint max(uint, uint)
  // CHECK-NOT: note:
  o[0] = max(o[1], 1u);
  // CHECK: error: the call to 'abs(float)' is ambiguous
  // CHECK: note: use 'fabs' for floating-point numbers
  f[0] = abs(f[1]);
  // CHECK: error: no matching function for call to 'atomic_add(__global float *, float)'
  // CHECK: note: for floating types, use 'atomic_fetch_add' on an 'atomic_float'
  atomic_add(f, 1.0f);
}

void operands(float4 v, float3 w, float x) {
  // CHECK: error: incompatible types assigning 'float4' to 'float3'
  // CHECK: note: choose components with a swizzle such as '.xyz'
  w = v;
  // CHECK: error: incompatible types assigning 'float3' to 'float4'
  // CHECK: note: add the missing components with a literal: '(float4)(value, ...)'
  v = w;
  // CHECK: error: invalid operands to '%'
  // CHECK: note: use 'fmod' for floating-point numbers
  x = x % 2;
}
