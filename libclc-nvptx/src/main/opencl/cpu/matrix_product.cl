// FOR-EACH: PRODUCT in hhh hhf bbf fff ddd ssi sui usi uui uuu
//
// Products of cooperative matrices. Each lane fetches the rows of A and the columns of B that its
// elements of C need, a word at a time, and sums in wider arithmetic.
#include "matrix_checks.h"
#include "matrix_products.h"

#define MOST_BANDS 4
#define MOST_DEPTH 32

// For each band, a lane needs one line of A and two of B.
#define LINES (3 * MOST_BANDS)
#define LINE_WORDS (MOST_DEPTH * FACTOR_BYTES / 4)
#define RUN_WORDS (uint)(sizeof(RUN) / sizeof(uint))

typedef union {
  uint words[LINE_WORDS];
  A of_a[MOST_DEPTH];
  B of_b[MOST_DEPTH];
} Line;

#if FACTOR_BYTES == 1
#define WIDE long
#else
#define WIDE double
#endif

#if IS(PRODUCT, fff)
// TF32 has 10 bits of fraction, and ties round away from zero.
static WIDE widen(float x) { return isnan(x) ? x : as_float((as_uint(x) + 0x1000) & ~0x1fffu); }
#else
#define widen(x) (WIDE)(x)
#endif

static NOINLINE void accumulate(const private Line *lines, private C *c, uint m, uint n, uint k,
                                bool saturates) {
  uint rows = m / BLOCK_LINES;
  uint columns = 2 * n / BLOCK_LINES;
  for (uint i = 0; i < rows * columns; i++) {
    const private A *row = lines[i / columns].of_a;
    const private B *column = lines[rows + i % columns].of_b;
    WIDE sum = c[i];
    for (uint j = 0; j < k; j++) {
#if IS(PRODUCT, ddd)
      sum = fma(row[j], column[j], sum);
#else
      sum += widen(row[j]) * widen(column[j]);
#endif
    }
#if FACTOR_BYTES == 1
    c[i] = saturates ? JOIN3(convert_, C, _sat)(sum) : (C)sum;
#else
    c[i] = sum;
#endif
  }
}

// Where a word of a line is: the lane, and the index in its share.
static NOINLINE uint2 source_of(uint line, uint word, uint rows, uint line_words) {
  uint own = __clj_lane();
  uint band = line < rows ? line : (line - rows) / 2;
  uint in_band = line < rows ? own / BLOCK_RUNS : own % BLOCK_RUNS * 2 + (line - rows) % 2;
  uint run = word / RUN_WORDS;
  return (uint2)(in_band * BLOCK_RUNS + run % BLOCK_RUNS,
                 band * line_words / BLOCK_RUNS + run / BLOCK_RUNS * RUN_WORDS + word % RUN_WORDS);
}

MULTIPLY_ADD(uint, C) {
  require_whole_sub_group(0);
  Line lines[LINES];
  uint rows = m / BLOCK_LINES;
  uint line_words = k * FACTOR_BYTES / sizeof(uint);
#pragma nounroll
  for (uint i = 0; i < (rows + 2 * n / BLOCK_LINES) * line_words; i++) {
    uint line = i / line_words;
    uint2 source = source_of(line, i % line_words, rows, line_words);
    uint offer = (line < rows ? a : b)[source.y];
    lines[line].words[i % line_words] = __clj_lanes_shuffle(ALL_LANES, offer, source.x);
  }
  accumulate(lines, c, m, n, k, saturates);
}
