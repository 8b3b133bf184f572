// On the GPU, a scalar or vector starts as zero however it is reached.
#include "../language/expect.h"
#pragma clang diagnostic ignored "-Wreturn-type"
#pragma clang diagnostic ignored "-Wuninitialized"

__attribute__((noinline)) void add(float *sum, float x) { *sum += x; }
float positive(float x) {
  if (x > 0) return x;
}

// Run: --device gpu --kernel paths --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 12 0 0
TEST(paths) {
  float sum;
  add(&sum, in[1]);
  add(&sum, in[2]);
  EXPECT_REAL(sum, 3);
  float3 lanes;
  lanes.x = in[7];
  lanes.y += in[2];
  EXPECT3(lanes, 7, 2, 0);
  int4 indexed;
  indexed[in[1]] = 5;
  EXPECT(indexed.x + indexed.y + indexed.z + indexed.w, 5);
  double untaken;
  if (in[0] > 5) untaken = 100;
  EXPECT_REAL(untaken + in[2], 2);
  bool found;
  for (int i = 0; i < in[4]; i++)
    if (in[i] == 50) found = true;
  EXPECT(found, 0);
  local int *pointer;
  if (in[0]) pointer = (local int *)4;
  EXPECT(pointer == 0, 1);
  float itself = itself + in[3];
  EXPECT_REAL(itself, 3);
  EXPECT_REAL(positive(-in[1]) + in[4], 4);
  volatile int kept;
  EXPECT(kept, 0);
  EXPECT_REAL(({ float inner; inner += in[6]; }), 6);
}

// Run: --device gpu --kernel jumps --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 5 0 0
TEST(jumps) {
  float total = 0;
  for (int i = 1; i < in[4]; i++) {
    float each;
    add(&each, in[i]);
    total += each;
  }
  EXPECT_REAL(total, 6);

  total = 0;
  for (int i = 1; i < in[4]; i++) {
    switch (in[i]) {
      float early;
      case 0:;
        float skipped = 100;
      default:
        total += (early += in[i]) + (skipped += in[i]);
    }
  }
  EXPECT_REAL(total, 12);

  total = 0;
  for (int i = 1; i < in[4]; i++) {
    if (in[i]) goto past;
    float skipped = 100;
  past:
    total += skipped += in[i];
  }
  EXPECT_REAL(total, 6);

  int round = 0;
  total = 0;
again:
  if (in[++round]) goto inside;
  {
    float skipped = 100;
  inside:
    total += skipped += in[round];
  }
  if (round < in[3]) goto again;
  EXPECT_REAL(total, 6);

  // A jump within its scope leaves a variable as it was.
  {
  back:
    if (round++ > in[3]) goto over;
    int assigned = in[9];
    goto back;
  over:
    EXPECT(assigned, 9);
  }
}
