// C = A * B on tensor cores, for row-major matrices of halves, with sums in float.
//
// A work-group computes a tile of C, and each of its sub-groups a part of that tile. The group
// copies slices of A and B to local memory, and multiplies one pair while the next ones arrive.
//
// A is m x k and B is k x n, in multiples of TILE_M, TILE_N and TILE_K. Launch the range
// (n / TILE_N * GROUP_SIZE, m / TILE_M), with STAGES * sizeof(Slices) bytes for `slices`.
// That is 153 KiB, which takes --abi=cuda and an A100 or H100. For 48 KiB, define the sizes as
// 128, 64, 32, 64, 32 and 3.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_cooperative_matrix : enable

#ifndef TILE_M
#define TILE_M 128
#define TILE_N 256
#define TILE_K 64  // A multiple of 32.
#define PART_M 64
#define PART_N 64
#define STAGES 3  // Pairs of slices in local memory; at least 2.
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

// Starts to copy one of the STEPS shares of a pair of slices. Past the end, the last pair repeats.
static event_t fetch(local Slices *to, const global half8 *a, const global half8 *b, uint n, uint k,
                     uint slice, uint share, event_t event) {
  size_t start = min(slice * TILE_K, k - TILE_K);
  uint a_row = share * (TILE_M / STEPS), b_row = share * SIDE;
  event = async_work_group_copy_2D2D(to->a[a_row], 0, a + start / 8, a_row * (size_t)(k / 8),
                                     sizeof(half8), TILE_K / 8, TILE_M / STEPS, k / 8, A_STRIDE,
                                     event);
  return async_work_group_copy_2D2D(to->b[b_row], 0, b + start * (n / 8), b_row * (size_t)(n / 8),
                                    sizeof(half8), TILE_N / 8, SIDE, n / 8, B_STRIDE, event);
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
void tensor_matmul(const global half8 *a, const global half8 *b, global half8 *c, uint n, uint k,
                   local Slices *slices) {
  size_t tile_row = get_group_id(1) * TILE_M;
  size_t tile_column = get_group_id(0) * TILE_N;
  uint row = get_sub_group_id() / (TILE_N / PART_N) * PART_M;
  uint column = get_sub_group_id() % (TILE_N / PART_N) * PART_N;
  a += tile_row * (k / 8);
  b += tile_column / 8;
  c += tile_row * (n / 8) + tile_column / 8;

  event_t copies[STAGES] = {};  // For the present slice, and for those after it.
  for (int stage = 0; stage < STAGES - 1; stage++) {
    for (int share = 0; share < STEPS; share++) {
      copies[stage] = fetch(&slices[stage], a, b, n, k, stage, share, copies[stage]);
    }
  }
  wait_group_events(1, &copies[0]);

  Sums sums[ROWS][COLUMNS] = {};
  Factors factors[2];
  load(&factors[0], &slices[0], 0, row, column);

  for (uint slice = 0; slice < k / TILE_K; slice++) {
    uint ahead = slice + STAGES - 1;
    event_t copy = 0;
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
      // The next step's factors are loaded first, so that the tensor cores never wait for them.
      Factors *now = &factors[step % 2], *next = &factors[1 - step % 2];
      if (step + 1 < STEPS) load(next, &slices[slice % STAGES], step + 1, row, column);
      copy = fetch(&slices[ahead % STAGES], a, b, n, k, ahead, step, copy);
      if (step + 1 == STEPS) {
        copies[STAGES - 1] = copy;
        for (int stage = 1; stage < STAGES; stage++) copies[stage - 1] = copies[stage];
        wait_group_events(1, &copies[0]);
        barrier(CLK_LOCAL_MEM_FENCE);  // All have read this slice, so its place is free.
        load(next, &slices[(slice + 1) % STAGES], 0, row, column);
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
  wait_group_events(STAGES - 1, copies);
  barrier(CLK_LOCAL_MEM_FENCE);

  // The tile of C takes the place of the slices, from where it is written in whole rows.
  local half8 (*tile)[B_STRIDE] = (local void *)slices;
  _Static_assert(TILE_M * sizeof *tile <= STAGES * sizeof(Slices), "the tile must fit");
#pragma unroll
  for (int i = 0; i < ROWS; i++) {
#pragma unroll
    for (int j = 0; j < COLUMNS; j++) {
      local half8 *corner = &tile[row + i * SIDE][column / 8 + j * SIDE / 8];
      coop_mat_store(corner, (Result)sums[i][j], ROW_MAJOR, B_STRIDE);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  event_t written = async_work_group_copy_2D2D(c, 0, tile, 0, sizeof(half8), TILE_N / 8, TILE_M,
                                               B_STRIDE, n / 8, 0);
  wait_group_events(1, &written);
}
