// How a cooperative matrix is spread over a sub-group. It is the layout of PTX's mma instructions.
//
// A matrix is made of lines: the columns of a B, and the rows of any other. Eight lines side by
// side are cut into blocks. Each line of a block has four runs of neighbouring elements, and lane
// 4 * line + run holds one of them. A lane keeps its runs in the order of the blocks: along the
// first eight lines, then along the next eight.
//
// The front end calls the functions named __coop_mat_*, with constants for all that the types say.
#pragma once
#include "target.h"

#define BLOCK_LINES 8u
#define BLOCK_RUNS 4u

// Loads and stores need this alignment, or that of a whole row or column if it is shorter.
#define MATRIX_ALIGNMENT 16u

typedef struct {
  uint run;           // Elements in a run: a word of a factor, and two of an accumulator.
  uint bands;         // Sets of eight lines.
  uint band_blocks;   // Blocks along a line.
  bool is_crosswise;  // Whether neighbours in memory belong to different lines.
} Tiling;

static inline Tiling tiling_of(uint rows, uint columns, uint use, uint size, uint layout) {
  bool is_b = use == CLK_COOPERATIVE_MATRIX_B;
  uint run = use == CLK_COOPERATIVE_MATRIX_ACCUMULATOR ? 2 : size < 4 ? 4 / size : 1;
  return (Tiling){run, (is_b ? columns : rows) / BLOCK_LINES,
                  (is_b ? rows : columns) / (BLOCK_RUNS * run),
                  is_b == (layout == CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR)};
}

// Where in memory this lane's run of a block starts, in bytes.
static inline size_t run_offset(Tiling tiling, uint block, uint size, size_t stride) {
  uint line = block / tiling.band_blocks * BLOCK_LINES + __clj_lane() / BLOCK_RUNS;
  uint place = (block % tiling.band_blocks * BLOCK_RUNS + __clj_lane() % BLOCK_RUNS) * tiling.run;
  return tiling.is_crosswise ? place * stride + line * size : line * stride + place * size;
}

// The signatures of loads and stores, for elements with the bits of T. `stride` is in bytes.
#define TRANSFER_NAME(verb, space) JOIN3(JOIN(__coop_mat_##verb##_, T), _, space)
#define TRANSFER(verb, space)                                                              \
  void TRANSFER_NAME(verb, space)(space uchar *memory, private T *share, uint layout,      \
                                  size_t stride, uint rows, uint columns, uint use)

// The signature of c += a * b, for the element types A, B and C.
#define MULTIPLY_ADD(factor, sum)                                                          \
  void JOIN3(JOIN3(JOIN(__coop_mat_mul_add_, A), _, B), _, C)(                             \
      const private factor *a, const private factor *b, private sum *c, uint m, uint n,    \
      uint k, uint saturates)
