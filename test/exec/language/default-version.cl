// With no -cl-std the language is 3.0, and programs for 1.2 keep their meaning.
#include "expect.h"

const int table[] = {5, 6, 7};
static const int scale = 3;
int calls = 40;
constant char *word = "abc";

int first(const int *p) { return *p; }
int counted(void) {
  static int count;
  return ++count;
}
__attribute__((overloadable)) int which(int *p) { return 1; }
__attribute__((overloadable)) int which(private int *p) { return 2; }
__attribute__((overloadable)) int which(local int *p) { return 3; }

// Run: --kernel newer --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 11 0 0
TEST(newer) {
  local int shared;
  int mine = in[4];
  shared = in[9];
  EXPECT(__OPENCL_C_VERSION__, 300);
  EXPECT(first(table + in[1]) * scale + first(&mine) + first(&shared) + first(in + 20), 51);
  EXPECT(calls += in[2], 42);
  counted();
  EXPECT(counted(), 2);
  EXPECT(word[in[1]], 'b');
  generic int *anywhere = &shared;
  int generic *global_one = (generic int *)report;
  EXPECT(to_local(anywhere) != 0 && to_global(global_one) != 0, 1);
  EXPECT(which(anywhere) * 100 + which(&mine) * 10 + which(&shared), 123);
  EXPECT(vload2(1, (const int *)in).y, 3);
  EXPECT(atomic_fetch_add((local atomic_int *)&shared, 2), 9);
  EXPECT(work_group_reduce_add(shared), 11);
  EXPECT(get_global_linear_id(), 0);
}

// Private pointers, spelt in both ways.
void set(private int *p, int value) { *p = value; }
private int *next(private int *p);
int *next(int *p) { return p + 1; }
void advance(private int **p) { ++*p; }

// Names that later versions have taken.
typedef volatile int atomic_uint;
typedef enum { memory_order_relaxed = 8 } memory_order;
struct generic {
  int generic, pipe, atomic_flag;
};
int twice(int generic) { return generic * 2; }
uint ctz(ulong x) { return 77; }
int atomic_load(atomic_uint *p) { return *p + 1; }
int to_private(int a, int b) { return a - b; }
float modf(float x, float *whole) { return *whole = -x; }

// Run: --kernel older --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 10 0 0
TEST(older) {
  int pair[2] = {0}, *p = pair;
  private int *q = p;
  set(p, in[3]);
  set(next(q), in[5]);
  advance(&p);
  EXPECT(*q * 10 + *p, 35);
  EXPECT(p - pair, 1);
  EXPECT(_Generic(pair, float *: 1, int *: 2), 2);

  struct generic s = {.generic = in[2], .pipe = 3, .atomic_flag = 4};
  struct generic *t = &s;
  EXPECT(s.generic * t->generic * t->pipe * twice(s.atomic_flag), 96);
  int generic = in[6], atomic_int = 7;
  EXPECT((generic) * atomic_int, 42);
  memory_order order = memory_order_relaxed;
  EXPECT(order, 8);
  EXPECT(ctz(in[8]), 77);
  atomic_uint cell = in[10];
  EXPECT(atomic_load(&cell), 11);
  EXPECT(to_private(in[5], 1), 4);
  float whole;
  EXPECT_REAL(modf((float)in[2], &whole), -2);
}
