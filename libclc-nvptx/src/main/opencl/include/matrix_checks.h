// The CPU device's checks that a sub-group works on a matrix together.
#pragma once
#include "matrix.h"

#define FAILURE(name, reason) void name(void) __asm("__clj_fail." reason)
FAILURE(fail_for_lanes, "a cooperative matrix needs all 32 work-items of a sub-group");
FAILURE(fail_for_arguments,
        "the pointer, layout or stride of a cooperative matrix differs within the sub-group");
FAILURE(fail_for_alignment,
        "the pointer and stride of a cooperative matrix must be multiples of 16 bytes");

// Compares a digest of the arguments with the next lane's. If that lane is missing, the shuffle
// gives back our own offer.
static inline void require_whole_sub_group(uint digest) {
  uint next = (__clj_lane() + 1) % SUB_GROUP_SIZE;
  uint answer = __clj_lanes_shuffle(ALL_LANES, digest * SUB_GROUP_SIZE + __clj_lane(), next);
  if (answer % SUB_GROUP_SIZE != next) {
    fail_for_lanes();
  } else if (answer != digest * SUB_GROUP_SIZE + next) {
    fail_for_arguments();
  }
}

static inline void check_transfer(size_t address, uint layout, size_t stride, uint rows,
                                  uint columns, uint size) {
  const ulong golden_ratio = 0x9e3779b97f4a7c15;
  require_whole_sub_group(((stride * 2 + layout) * golden_ratio + address) * golden_ratio >> 37);
  uint bytes = (layout == CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR ? columns : rows) * size;
  if ((address | stride) % min(bytes, MATRIX_ALIGNMENT) != 0) {
    fail_for_alignment();
  }
}
