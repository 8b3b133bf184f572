// The example, with small tiles and four sub-groups, against plain loops.
#define TILE_M 32
#define TILE_N 64
#define TILE_K 32
#define PART_M 16
#define PART_N 32
#define STAGES 3
#include "../../../examples/tensor_matmul.cl"

// Run: --kernel check --global 128 --local 128 a=zeros:512 b=zeros:1024 c=zeros:256 k=128 right=0 --print right
// Expect: 2048
// Run: --kernel check --global 128 --local 128 a=zeros:128 b=zeros:256 c=zeros:256 k=32 right=0 --print right
// Expect: 2048
kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
void check(global half8 *a, global half8 *b, global half8 *c, uint k, global int *right) {
  local Slices slices[STAGES];
  global half *x = (global half *)a, *y = (global half *)b, *z = (global half *)c;
  for (int i = get_local_id(0); i < TILE_M * k; i += GROUP_SIZE) x[i] = i * 5 % 7 - 3;
  for (int i = get_local_id(0); i < k * TILE_N; i += GROUP_SIZE) y[i] = i * 3 % 11 - 5;
  barrier(CLK_GLOBAL_MEM_FENCE);
  tensor_matmul(a, b, c, TILE_N, k, slices);
  barrier(CLK_GLOBAL_MEM_FENCE);
  for (int i = get_local_id(0); i < TILE_M * TILE_N; i += GROUP_SIZE) {
    float sum = 0;
    for (int j = 0; j < k; j++) sum += x[i / TILE_N * k + j] * y[j * TILE_N + i % TILE_N];
    if (sum == z[i]) atomic_inc(right);
  }
}
