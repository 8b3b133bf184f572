// RUN: %clj-ptx -arch=sm_90 -O0 -g %s -o - | FileCheck %s
// RUN: %clj-ptx -arch=sm_90 -g %s -o - | FileCheck %s

#pragma clang diagnostic ignored "-Wlong-long"
#define CALLED __attribute__((overloadable, noinline))

typedef __int128 Pair __attribute__((ext_vector_type(2)));

// CHECK-DAG: _Z6squarex
// CHECK-DAG: _Z6squarey
// CHECK-DAG: _Z6squaren
// CHECK-DAG: _Z6squareo
// CHECK-DAG: _Z6squareDv2_n
CALLED long long square(long long x) { return x * x; }
CALLED unsigned long long square(unsigned long long x) { return x * x; }
CALLED __int128 square(__int128 x) { return x * x; }
CALLED unsigned __int128 square(unsigned __int128 x) { return x * x; }
CALLED Pair square(Pair x) { return x * x; }

// CHECK: .entry squares(
// CHECK: .param .align 16 .b8 squares_param_2[16]
kernel void squares(global __int128 *out, char c, long long x) {
  out[0] = square(x) / square(x + 1ULL);
  out[1] = square((__int128)x) + (float)square((__uint128_t)x);
  out[2] = square((Pair)(x, c)).y;
}
