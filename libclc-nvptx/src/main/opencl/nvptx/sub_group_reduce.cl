// FOR-EACH: T in char uchar short ushort int uint
// FOR-EACH: OPERATION in add min max and or xor
//
// From sm_80 on, redux.sync reduces 32-bit integers in one instruction.
#include "reduction.h"

#if T_IS_SIGNED || !(IS(OPERATION, min) || IS(OPERATION, max))
int WITH_OPERATION(redux)(int, uint lanes) __asm("llvm.nvvm.redux.sync." QUOTE(OPERATION));
#else
uint WITH_OPERATION(redux)(uint, uint lanes) __asm("llvm.nvvm.redux.sync.u" QUOTE(OPERATION));
#endif

T WITH_OPERATION(sub_group_non_uniform_reduce)(T value) {
  if (__clj_sm_version() >= 80) {
    return WITH_OPERATION(redux)(value, __clj_active_lanes());
  }
  return WITH_OPERATION(sub_group_clustered_reduce)(value, SUB_GROUP_SIZE);
}

#if IS(OPERATION, add) || IS(OPERATION, min) || IS(OPERATION, max)
T WITH_OPERATION(sub_group_reduce)(T value) {
  if (__clj_sm_version() >= 80) {
    return WITH_OPERATION(redux)(value, ALL_LANES);
  }
  return WITH_OPERATION(__clj_reduce_by_shuffles)(value);
}
#endif
