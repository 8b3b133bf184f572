// The CPU device's checks see through cooperative matrices.
// RUN: not %clj-ptx run %s --device cpu --kernel moves --global 32 p=zeros:63 offset=0 stride=8 2>&1 | FileCheck %s --check-prefix=BOUNDS
// RUN: not %clj-ptx run %s --device cpu --kernel moves --global 32 p=zeros:99 offset=0 stride=9 2>&1 | FileCheck %s --check-prefix=ALIGNMENT
// RUN: not %clj-ptx run %s --device cpu --kernel moves --global 32 p=zeros:999 offset=4 stride=8 2>&1 | FileCheck %s --check-prefix=VARYING
// RUN: not %clj-ptx run %s --device cpu --kernel moves --global 24 p=zeros:64 offset=0 stride=8 2>&1 | FileCheck %s --check-prefix=PARTIAL
// RUN: not %clj-ptx run %s --device cpu --kernel diverges --global 32 p=zeros:64 2>&1 | FileCheck %s --check-prefix=PARTIAL_PRODUCT
// RUN: not %clj-ptx run %s --device cpu --kernel transposes --global 32 p=iota:64 2>&1 | FileCheck %s --check-prefix=RACE
// RUN: not %clj-ptx run %s --device cpu --kernel forgets --global 32 p=zeros:64 2>&1 | FileCheck %s --check-prefix=UNSET
// RUN: not %clj-ptx run %s --device cpu --kernel hurries --global 32 p=iota:64 2>&1 | FileCheck %s --check-prefix=COPY

#define MATRIX(T, rows, columns, use) \
  T __attribute__((coop_mat(memory_scope_sub_group, rows, columns, CLK_COOPERATIVE_MATRIX_##use)))
#define ROWS CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR
typedef MATRIX(int, 8, 8, ACCUMULATOR) Sums;

kernel void moves(global int *p, int offset, int stride) {
  // BOUNDS: matrices.cl:[[@LINE+4]]: out-of-bounds read of 4 bytes at offset 252
  // ALIGNMENT: matrices.cl:[[@LINE+3]]: the pointer and stride of a cooperative matrix must be multiples of 16 bytes
  // VARYING: matrices.cl:[[@LINE+2]]: the pointer, layout or stride of a cooperative matrix differs within the sub-group
  // PARTIAL: matrices.cl:[[@LINE+1]]: a cooperative matrix needs all 32 work-items of a sub-group
  Sums m = coop_mat_load(p + get_local_id(0) * offset, ROWS, stride);
  coop_mat_store(p, m, ROWS, stride);
}

kernel void diverges(global int *p) {
  MATRIX(char, 8, 16, A) a = coop_mat_init(1);
  MATRIX(char, 16, 8, B) b = coop_mat_init(1);
  Sums c = coop_mat_init(0);
  // PARTIAL_PRODUCT: not reached by all work-items of the sub-group: {{.*}}matrices.cl:[[@LINE+1]]
  if (get_local_id(0) < 16) c = coop_mat_mulAdd(a, b, c);
  coop_mat_store(p, c, ROWS, 8);
}

kernel void transposes(global int *p) {
  local int tile[64];
  coop_mat_store(tile, (Sums)coop_mat_load(p, ROWS, 8), ROWS, 8);
  // RACE: matrices.cl:[[@LINE+1]]: data race: read at offset {{[0-9]+}} of local variable 'tile'
  Sums m = coop_mat_load(tile, CLK_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR, 8);
  coop_mat_store(p, m, ROWS, 8);
}

kernel void forgets(global int *p) {
  MATRIX(char, 8, 16, A) a = coop_mat_init(1);
  MATRIX(char, 16, 8, B) b[1];
  // UNSET: matrices.cl:[[@LINE+1]]: uninitialised value from private variable 'b' is stored to global buffer 'p'
  coop_mat_store(p, coop_mat_mulAdd(a, b[0], (Sums)coop_mat_init(0)), ROWS, 8);
}

kernel void hurries(global int *p) {
  local int tile[64];
  event_t copy = async_work_group_copy_2D2D(tile, 0, p, 0, sizeof(int), 8, 8, 8, 8, 0);
  // COPY: data race
  Sums m = coop_mat_load(tile, ROWS, 8);
  wait_group_events(1, &copy);
  coop_mat_store(p, m, ROWS, 8);
}
