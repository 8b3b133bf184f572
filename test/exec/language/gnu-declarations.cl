// __auto_type and __label__, by the rules in GCC's manual.
#include "expect.h"

#define HAS_TYPE(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define LARGER(x, y) ({ __auto_type a = (x); __auto_type b = (y); a > b ? a : b; })

constant __auto_type scale = 2.5f;
typedef struct { int first, second; } Pair;

// Run: --kernel deduced_types --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 14 0 0
TEST(deduced_types) {
  const char fixed = in[3];
  int row[2] = {in[4], in[5]};
  __auto_type small = fixed;
  __auto_type promoted = +fixed;
  __auto_type decayed = row;
  __auto_type lanes = (float2)(in[2]) * scale;
  __auto_type pair = (Pair){in[6], in[7]};
  __auto_type *cursor = in + 8;
  EXPECT(HAS_TYPE(small, char), 1);
  EXPECT(++small, 4);
  EXPECT(HAS_TYPE(promoted, int), 1);
  EXPECT(HAS_TYPE(decayed, private int *), 1);
  EXPECT(decayed[1], 5);
  EXPECT2(lanes, 5, 5);
  EXPECT(pair.second, 7);
  EXPECT(HAS_TYPE(cursor, global const int *), 1);

  // The initialiser runs once, and still sees the outer variable of the same name.
  EXPECT(LARGER(*cursor++, 2), 8);
  EXPECT(*cursor, 9);
  int a = in[20];
  EXPECT(LARGER(a, 1), 20);

  const __auto_type count = 3;
  int table[count];
  EXPECT(sizeof table, 12);
  long sum = 0;
  for (__auto_type i = 0L, end = (long)in[4]; i < end; i++) sum += i << 32;
  EXPECT(sum, 6L << 32);
}

#define INDEX_OF(value) ({                 \
    __label__ found;                       \
    int index = 0;                         \
    for (; index < 10; index++)            \
      if (in[index] == value) goto found;  \
    index = -1;                            \
    found: index;                          \
  })

// Run: --kernel local_labels --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 4 0 0
TEST(local_labels) {
  EXPECT(INDEX_OF(7) + INDEX_OF(2), 9);
  __auto_type missing = INDEX_OF(11);
  EXPECT(missing, -1);
  EXPECT(({ __label__ end; goto end; in[1]; end: in[2]; }), 2);

  int trace = in[0];
  {
    __label__ next, again;
    __label__ uint;
    {
      __label__ next;
      goto next;
      trace = 9;
    next:
      trace = trace * 10 + 1;
    }
  again:
    trace = trace * 10 + 2;
    if (trace < 100) goto again;
    { goto next; }
  uint:
    trace = 9;
  next:
    trace = trace * 10 + 3;
  }
  goto next;
  trace = 9;
next:
  EXPECT(trace, 1223);
}
