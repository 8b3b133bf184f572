// FOR-EACH: T in uchar ushort uint ulong
//
// Each lane moves its own elements one by one, so that every check sees them.
#define EACH _Pragma("nounroll")
#include "matrix_checks.h"
#include "matrix_redistribute.h"

#define MOVE_load(in_memory, in_share) in_share = in_memory
#define MOVE_store(in_memory, in_share) in_memory = in_share

// A function that waits is inlined at every call, so the loop stands apart from the check.
#define DEFINE_TRANSFER(verb, SPACE)                                                          \
  static NOINLINE void verb##_##SPACE(SPACE uchar *memory, private T *share, uint layout,     \
                                      size_t stride, uint rows, uint columns, uint use) {     \
    Tiling tiling = tiling_of(rows, columns, use, sizeof(T), layout);                         \
    size_t step = tiling.is_crosswise ? stride : sizeof(T);                                   \
    for (uint i = 0; i < rows * columns / SUB_GROUP_SIZE; i++) {                              \
      size_t offset = run_offset(tiling, i / tiling.run, sizeof(T), stride);                  \
      MOVE_##verb(*(SPACE T *)(memory + offset + i % tiling.run * step), share[i]);           \
    }                                                                                         \
  }                                                                                           \
  TRANSFER(verb, SPACE) {                                                                     \
    check_transfer((size_t)memory, layout, stride, rows, columns, sizeof(T));                 \
    verb##_##SPACE(memory, share, layout, stride, rows, columns, use);                        \
  }
DEFINE_TRANSFER(load, global)
DEFINE_TRANSFER(load, local)
DEFINE_TRANSFER(store, global)
DEFINE_TRANSFER(store, local)
