// C = A * B on tensor cores, for row-major matrices of halves, with sums in float.
//
// A work-group computes a tile of C, and each of its sub-groups a part of that tile. The group
// copies slices of A and B to local memory, and multiplies one pair while the next is on its way.
//
// A is m x k and B is k x n, in multiples of TILE_M, TILE_N and TILE_K. Launch the range
// (n / TILE_N * GROUP_SIZE, m / TILE_M), with 2 * sizeof(Slices) bytes for `slices`.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_cooperative_matrix : enable

#ifndef TILE_M
#define TILE_M 128
#define TILE_N 256
#define TILE_K 64
#define PART_M 64
#define PART_N 64
#endif

#define SIDE 16  // Of a cooperative matrix.
#define ROWS (PART_M / SIDE)
#define COLUMNS (PART_N / SIDE)
#define STEPS (TILE_K / SIDE)
#define GROUP_SIZE (TILE_M / PART_M * TILE_N / PART_N * 32)

#define MATRIX(use) \
  __attribute__((coop_mat(memory_scope_sub_group, SIDE, SIDE, CLK_COOPERATIVE_MATRIX_##use)))
#define ROW_MAJOR CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR

typedef half MATRIX(A) MatrixA;
typedef half MATRIX(B) MatrixB;
typedef float MATRIX(ACCUMULATOR) Sums;
typedef half MATRIX(ACCUMULATOR) Result;

// Memory is typed as half8, which promises the alignment for 16-byte copies. One more of those in
// each row puts neighbouring rows into different banks.
#define A_STRIDE (TILE_K / 8 + 1)
#define B_STRIDE (TILE_N / 8 + 1)
typedef struct {
  half8 a[TILE_M][A_STRIDE];
  half8 b[TILE_K][B_STRIDE];
} Slices;

// What a sub-group multiplies in one step.
typedef struct {
  MatrixA a[ROWS];
  MatrixB b[COLUMNS];
} Factors;

static event_t fetch(local Slices *to, const global half8 *a, const global half8 *b, uint slice,
                     uint n, uint k) {
  event_t event = async_work_group_copy_2D2D(to->a, 0, a, slice * (TILE_K / 8), sizeof(half8),
                                             TILE_K / 8, TILE_M, k / 8, A_STRIDE, 0);
  return async_work_group_copy_2D2D(to->b, 0, b, (size_t)slice * TILE_K * (n / 8), sizeof(half8),
                                    TILE_N / 8, TILE_K, n / 8, B_STRIDE, event);
}

static void load(Factors *to, const local Slices *from, uint step, uint row, uint column) {
#pragma unroll
  for (int i = 0; i < ROWS; i++) {
    to->a[i] = coop_mat_load(&from->a[row + i * SIDE][step * SIDE / 8], ROW_MAJOR, A_STRIDE);
  }
#pragma unroll
  for (int j = 0; j < COLUMNS; j++) {
    to->b[j] = coop_mat_load(&from->b[step * SIDE][column / 8 + j * SIDE / 8], ROW_MAJOR, B_STRIDE);
  }
}

kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
void tensor_matmul(const global half8 *a, const global half8 *b, global half *c, uint n, uint k,
                   local Slices *slices) {
  size_t tile_row = get_group_id(1) * TILE_M;
  size_t tile_column = get_group_id(0) * TILE_N;
  uint row = get_sub_group_id() / (TILE_N / PART_N) * PART_M;
  uint column = get_sub_group_id() % (TILE_N / PART_N) * PART_N;
  a += tile_row * (k / 8);
  b += tile_column / 8;
  c += (tile_row + row) * n + tile_column + column;

  uint last = k / TILE_K - 1;
  event_t copy = fetch(&slices[0], a, b, 0, n, k);
  wait_group_events(1, &copy);
  copy = fetch(&slices[1], a, b, min(1u, last), n, k);

  Sums sums[ROWS][COLUMNS] = {};
  Factors factors[2];
  load(&factors[0], &slices[0], 0, row, column);

  for (uint slice = 0; slice <= last; slice++) {
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
      // The next step's factors are loaded first, so that the tensor cores never wait for them.
      Factors *now = &factors[step % 2], *next = &factors[1 - step % 2];
      if (step + 1 < STEPS) {
        load(next, &slices[slice % 2], step + 1, row, column);
      } else {
        // All of this slice has been read, so its place is free for the one after the next.
        wait_group_events(1, &copy);
        barrier(CLK_LOCAL_MEM_FENCE);
        load(next, &slices[1 - slice % 2], 0, row, column);
        copy = fetch(&slices[slice % 2], a, b, min(slice + 2, last), n, k);
      }
#pragma unroll
      for (int i = 0; i < ROWS; i++) {
#pragma unroll
        for (int j = 0; j < COLUMNS; j++) {
          sums[i][j] = coop_mat_mulAdd(now->a[i], now->b[j], sums[i][j]);
        }
      }
    }
  }
  wait_group_events(1, &copy);

#pragma unroll
  for (int i = 0; i < ROWS; i++) {
#pragma unroll
    for (int j = 0; j < COLUMNS; j++) {
      coop_mat_store(c + (size_t)i * SIDE * n + j * SIDE, (Result)sums[i][j], ROW_MAJOR, n);
    }
  }
}
