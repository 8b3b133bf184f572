// Statements, functions, and the GNU extensions that real programs rely on.
#include "expect.h"

// Run: --kernel short_circuits --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 7 0 0
TEST(short_circuits) {
  int trace = in[0];
#define STEP(digit, value) (trace = trace * 10 + digit, value)
  EXPECT(STEP(1, in[0]) && STEP(2, in[1]) || STEP(3, in[5]) || STEP(4, in[1]), 1);
  EXPECT(trace, 13);
  if (!(STEP(5, in[2]) && STEP(6, 0.0f))) STEP(7, (void)0);
  in[0] ? STEP(8, (void)0) : STEP(9, (void)0);
  EXPECT(trace, 135679);
  EXPECT(0 && STEP(1, 1), 0);
  EXPECT(1 ? in[4] : STEP(1, 1), 4);
  EXPECT(in[0] ? 1 : in[2] ? (in[3] && in) + 1 : 3, 2);
  EXPECT(trace, 135679);
}

// Run: --kernel loops --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 4 0 0
TEST(loops) {
  int sum = 0, i = 0;
  for (int i = 0, j = in[10]; i < j; i++, j--) {
    if (i == 1) continue;
    if (i == 4) break;
    sum += i * j;
  }
  EXPECT(sum, 37);
  do {
    if (++i < in[3]) continue;
    sum = i;
  } while (i < in[0]);
  EXPECT(sum + i, 38);
  while (i < in[20]) i *= 3;
  EXPECT(i, 27);
  for (;;) {
    int scratch[2] = {i, 1};
    while (1) {
      int inner[2] = {0, 2};
      i -= inner[in[1]];
      break;
    }
    if (scratch[in[0]] < in[22]) break;
  }
  EXPECT(i, 19);
}

// Run: --kernel unrolled_loops --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 1 0 0
TEST(unrolled_loops) {
  int sum = 0, n = in[7];
#pragma unroll
  for (int i = 0; i < 5; i++) sum += in[i];
#pragma unroll 4
  for (int i = 0; i < n; i++) sum += in[i];
#pragma nounroll
  for (int i = 0; i < 3; i++) sum += in[i];
  _Pragma("unroll 2") do sum += in[n]; while (--n);
  EXPECT(sum, 62);
}

static int classify(long value) {
  int result = 0;
  switch (value) {
    case -1: result += 1;
    case 0: result += 2; break;
    default: result += 4;
    case 'a' ... 'c': result += 8; break;
    case 1000 ... 2000000: return 16;
    case -5000 ... -100: return 32;
    case 1L << 40: { return 64; }
  }
  return result;
}

// Run: --kernel switches --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 10 0 0
TEST(switches) {
  EXPECT(classify(-in[1]), 3);
  EXPECT(classify(in[0]), 2);
  EXPECT(classify(in[1] + 'b'), 8);
  EXPECT(classify(in[2] + 'b'), 12);
  EXPECT(classify(in[1] * 1000) + classify(in[1] * 2000000), 32);
  EXPECT(classify(in[1] * 999) + classify(in[1] * 2000001), 24);
  EXPECT(classify(in[1] * -100), 32);
  EXPECT(classify((long)in[1] << 40), 64);
  int seen = 0;
  for (int i = 0; i < in[4]; i++) {
    switch ((uchar)(i - 1)) {
      int skipped[2];
      case 255: continue;
      case 0: switch (i) { case 1: seen += 1; break; } seen += 10; break;
      case 1: skipped[in[1]] = 100; seen += skipped[1];
    }
    seen += 1000;
  }
  EXPECT(seen, 3111);
  switch (0xfffffff0u + in[1]) { case 0x7fffff00 ... 0xfffffff1: seen = 1; }
  switch (in[1]) {}
  EXPECT(seen, 1);
}

// Run: --kernel jumps --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 3 0 0
TEST(jumps) {
  int count = in[7], copied = 0, rounds = (count + 3) / 4;
  switch (count % 4) {
    case 0: do { copied++;
    case 3: copied++;
    case 2: copied++;
    case 1: copied++;
            } while (--rounds > 0);
  }
  EXPECT(copied, 7);
  int trace = 0;
  if (in[1]) goto inside;
  if (0) {
    int bypassed[2] = {5, 5};
  inside:
    bypassed[in[0]] = 1;
    trace = bypassed[0];
  }
again:
  for (int i = 0; i < in[9]; i++)
    for (int j = 0; j < in[9]; j++)
      if (i * j == 6) goto found;
  trace = -1;
found:
  trace = trace * 10 + 2;
  if (trace < 100) goto again;
  EXPECT(trace, 122);
  goto body;
  while (trace < 125) {
    trace += 2;
  body:
    trace++;
  }
  EXPECT(trace, 126);
  return;
  EXPECT(in[1], 0);
}

typedef struct { int a[2]; } Pair;
#define LARGER(a, b) ({ __typeof__(a) a_ = (a); __typeof__(b) b_ = (b); a_ > b_ ? a_ : b_; })

static int leaves_early(int x) { return 1 + ({ if (x) return 7; 2; }); }

// Run: --kernel statement_expressions --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 8 0 0
TEST(statement_expressions) {
  int i = in[3], sum = 0;
  EXPECT(LARGER(i++, 2), 3);
  EXPECT(i, 4);
  Pair pair = ({ Pair inner = {{i, 5}}; inner; });
  EXPECT(pair.a[in[0]] + pair.a[in[1]], 9);
  EXPECT(leaves_early(in[1]) * 10 + leaves_early(in[0]), 73);
  for (int k = 0; k < in[9]; k++) sum += ({ if (k == 1) continue; if (k == 4) break; k; });
  EXPECT(sum, 5);
  EXPECT(in[0] ?: in[6], 6);
  EXPECT(i++ ?: 9, 4);
  EXPECT(i, 5);
}

// Run: --kernel compiler_builtins --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 10 0 0
TEST(compiler_builtins) {
  uint word = 0x12345600 + in[8];
  char from[4] = {1, 2, 3, in[4]}, to[4];
  if (in[1] != 1) __builtin_unreachable();
  __builtin_assume(in[2] > 0);
  EXPECT(__builtin_expect(in[5], 0), 5);
  EXPECT(__builtin_bswap16(word), 0x0856);
  EXPECT(__builtin_bswap32(word), 0x08563412);
  EXPECT(__builtin_bswap64(word), 0x0856341200000000);
  EXPECT(__builtin_clz(word) * 100 + __builtin_clzl(word), 335);
  EXPECT(__builtin_ctz(word) * 100 + __builtin_popcount(word), 310);
  EXPECT(__builtin_bitreverse32(in[6]), 0x60000000);
  EXPECT(__builtin_rotateleft32(word, in[36]), 0x23456081);
  EXPECT(__builtin_rotateright32(word, in[8]), 0x08123456);
  __builtin_memset(to, in[9], 4);
  __builtin_memcpy(to, from + 2, in[2]);
  __builtin_memmove(to + 1, to, in[2]);
  EXPECT(to[0] * 1000 + to[1] * 100 + to[2] * 10 + to[3], 3349);
}

__attribute__((overloadable)) static int kind(int x) { return 1; }
__attribute__((overloadable)) static int kind(float x) { return 2; }
__attribute__((overloadable)) static int kind(float2 x) { return 3; }
__attribute__((overloadable)) static int kind(global const int *x) { return 4; }
inline int twice(int x) { return 2 * x; }
__attribute__((always_inline)) static inline int thrice(int x) { return 3 * x; }
__attribute__((noinline)) char narrowed(int x) { return x; }
__attribute__((noinline)) int widened(char c, uchar u, short s, ushort w) { return c + u + s + w; }
int defined_later(int);

// Run: --kernel functions --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 5 0 0
TEST(functions) {
  EXPECT(kind((short)in[0]) * 1000 + kind(1.0f) * 100 + kind((float2)(0)) * 10 + kind(in), 1234);
  EXPECT(twice(thrice(in[7])), 42);
  EXPECT(narrowed(in[1] + 254), -1);
  EXPECT(widened(-in[1], -in[1], -in[1], -in[1]), 65788);
  EXPECT(defined_later(in[3] + 0.9f), 4);
}

int defined_later(int x) { return ++x; }

typedef int T;

// Run: --kernel scopes --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 2 0 0
TEST(scopes) {
  T x = in[1];
  {
    T T = x + 1, x = T * 10;
    EXPECT(x, 20);
  }
  struct T { T T; } s = {x};
  for (T x = 5; x < 6; x++) s.T += x;
  EXPECT(s.T + x, 7);
}

#define GLUE(a, b) a##b
#define TEXT(...) #__VA_ARGS__
#define SUM(first, ...) (first + SECOND(0, ##__VA_ARGS__, 0, 0))
#define SECOND(a, b, ...) b

// Run: --kernel macros --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 5 0 0
TEST(macros) <%
  EXPECT(GLUE(i, n)<:GLUE(1, 2):>, 12);
  EXPECT(TEXT(a,  "b")[in[3]] + sizeof TEXT(a,  "b"), '"' + 7);
  EXPECT(SUM(in[1]) + SUM(in[2], 30), 33);
  int first = __COUNTER__;
  EXPECT(__COUNTER__ - first, 1);
  EXPECT(__OPENCL_C_VERSION__ + __ENDIAN_LITTLE__ + CHAR_BIT, 309);
%>
