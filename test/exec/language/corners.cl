// Rare forms of scopes, loops, enumerations, casts and constants. The values are clang's.
#include "expect.h"
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

enum { FIRST, SECOND };
struct Shadowed { char c; };

static int from_list(enum { ZERO, ONE, SECOND } e, struct Shadowed { int a[5]; } *p) {
  return SECOND * 100 + sizeof(struct Shadowed);
}

// Run: --kernel scopes --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 4 0 0
TEST(scopes) {
  EXPECT(from_list(0, 0), 220);
  if (sizeof(enum { SECOND, FIRST })) EXPECT(FIRST, 1);
  while (!sizeof(enum { FIRST = 5 })) {}
  switch (sizeof(enum { FIRST = 6 })) default: EXPECT(FIRST, 6);
  if (in[1]) (void)sizeof(enum { FIRST = 7 }); else EXPECT(FIRST, -1);
  EXPECT(FIRST, 0);
}

// Run: --kernel loop_headers --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 4 0 0
TEST(loop_headers) {
  int tested = 0, stepped = 0, repeated = 0, continued = 0;
  for (int i = 0; i < in[3]; i++) {
    int j = 0;
    while (({ if (j == 2) break; 1; })) tested++, j++;
    for (j = 0; j < 9; ({ if (j++ == 1) break; })) stepped++;
    do repeated++; while (({ if (++j == 3) continue; if (j == 6) break; 1; }));
  }
  for (int i = 0; i < in[5]; ({ if (++i == 2) continue; })) continued++;
  EXPECT(tested, 6);
  EXPECT(stepped, 6);
  EXPECT(repeated, 9);
  EXPECT(continued, 4);
}

typedef enum Late Late;
typedef Late Later;
enum Late { NEGATIVE = -1 };
enum Small : uchar;
enum Small : uchar { LOW = 254, HIGH };
typedef enum : unsigned long { WIDE = 1 } Wide;

// Run: --kernel enumerations --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 5 0 0
TEST(enumerations) {
  Later late = -in[1];
  EXPECT(late, -1);
  enum Small small = HIGH + in[2];
  EXPECT(small, 1);
  EXPECT(sizeof(enum Small) * 10 + sizeof(HIGH), 11);
  EXPECT(sizeof(Wide), 8);
  EXPECT(WIDE << 40, 1L << 40);
}

typedef struct { int x; } Box;
typedef union { int i; float f; Box box; } Any;

static int digits(Box a, Box b) { return a.x * 10 + b.x; }

static void bump(Box *box) { box->x++; }

// Run: --kernel values --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 14 0 0
TEST(values) {
  Box box = {in[0]};
  EXPECT(digits((bump(&box), box), (bump(&box), box)), 12);
  EXPECT(((Any)(float)in[1]).i, 0x3f800000);
  EXPECT(((Any)box).i, 2);
  int n = in[1], array[3];
  __builtin_assume(n++);
  EXPECT(n, 1);
  __builtin_choose_expr(0, array, n) = 5;
  EXPECT(n, 5);
  EXPECT(sizeof(__builtin_choose_expr(1, array, n)), 12);
  EXPECT(__builtin_constant_p("text"), 1);
  EXPECT(as_int(__builtin_nanf("5")), 0x7fc00005);
  EXPECT(as_long(__builtin_nan("0x12")), 0x7ff8000000000012);
  EXPECT(as_short(1.00048828125h), 0x3c00);
  EXPECT(as_short(1.00048828125000000000001h), 0x3c01);
  EXPECT(as_short(1.0004882812500002h), 0x3c01);
  EXPECT(as_short(0x1.00200000000000000001p0h), 0x3c01);
  EXPECT(as_short(65519.99999999999999999h), 0x7bff);
}
