// The ways to write cooperative matrices. MatrixModelTest has all types and shapes.
#pragma OPENCL EXTENSION cl_khr_cooperative_matrix : enable
#define ROWS CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR

typedef int __attribute__((coop_mat(CLK_COOPERATIVE_MATRIX_SCOPE_SUBGROUP, 8, 8,
                                    CLK_COOPERATIVE_MATRIX_ACCUMULATOR))) Ints;
typedef float Floats
    __attribute__((coop_mat(memory_scope_sub_group, 8, 8, CLK_COOPERATIVE_MATRIX_ACCUMULATOR)));

__attribute__((noinline)) Ints through_generic(const int *p, coop_matrix_layout_t layout) {
  return coop_mat_load(p, layout, 8);
}

__attribute__((overloadable)) Ints twice(Ints m) { return m + m; }
__attribute__((overloadable)) Floats twice(Floats m) { return m * 2; }

// Row 0 and the first of row 1 of: the input, its transpose, and 2 * (input + 1) + 100.
// Run: --kernel forms --global 32 --local 32 in=iota:16 layout=1 scratch=zeros:192 out=zeros:27 --print out
// Expect: 0 1 2 3 4 5 6 7 8 0 8 16 24 32 40 48 56 1 102 104 106 108 110 112 114 116 118
kernel void forms(global int4 *in, uint layout, global int *scratch, global int *out) {
  local int tile[64];
  Ints m = coop_mat_load(in, m, ROWS, 2);
  coop_mat_store(tile, m, ROWS, 8);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  struct {
    char padding;
    Ints both[2];
  } held = {0, {through_generic((global int *)in, ROWS), through_generic(tile, layout)}};
  Ints zeros[2] = {0};
  Ints sum = twice(layout ? m + (Ints)coop_mat_init(1) : m) + zeros[0] + zeros[1];
  Ints hundred = (Ints)twice((Floats)coop_mat_init(50.25f));
  for (int i = 0; i < coop_mat_length(sum); i++) sum[i] += (-hundred)[i] * -1;
  coop_mat_store(scratch, held.both[0], ROWS, 8);
  coop_mat_store(scratch + 64, held.both[1], ROWS, 8);
  coop_mat_store((int *)scratch + 128, sum, ROWS, 8);
  barrier(CLK_GLOBAL_MEM_FENCE);
  uint i = get_local_id(0);
  if (i < 27) out[i] = scratch[i / 9 * 64 + i % 9];
}

// A work-item's elements are those that PTX gives it, as docs/matrices.md says.
// Run: --kernel places --global 32 --local 32 in=iota:256 out=zeros:8 --print out
// Expect: 18 19 26 27 146 147 154 155
kernel void places(global int *in, global int *out) {
  int __attribute__((coop_mat(memory_scope_sub_group, 16, 16, CLK_COOPERATIVE_MATRIX_ACCUMULATOR)))
      m = coop_mat_load(in, ROWS, 16);
  for (int i = 0; i < 8 && get_local_id(0) == 5; i++) out[i] = m[i];
}

// Run: --kernel unaligned --global 32 --local 32 i=1 out=zeros:2 --print out
// Expect: 3 7
kernel void unaligned(int i, global int *out) {
  struct __attribute__((packed)) {
    char padding;
    Ints m;
  } held = {0, coop_mat_init(3)};
  held.m[i] += 4;
  if (get_local_id(0) < 2) out[get_local_id(0)] = held.m[get_local_id(0)];
}
