// FOR-EACH: T in arithmetic
// FOR-EACH: KIND in shuffle shuffle_xor shuffle_up shuffle_down
//
// Only sub_group_broadcast needs all of the sub-group to take part.
#include "exchange.h"

#define EXCHANGE_WORD JOIN(__clj_lanes_, KIND)
#define EXCHANGE JOIN(__clj_typed_, KIND)

OVERLOADED T EXCHANGE(uint lanes, T value, uint operand) {
#if T_BITS == 64
  uint2 words = as_uint2(value);
  uint low = EXCHANGE_WORD(lanes, words.lo, operand);
  uint high = EXCHANGE_WORD(lanes, words.hi, operand);
  return AS(T, (uint2)(low, high));
#else
  return AS(T, (T_UNSIGNED)EXCHANGE_WORD(lanes, AS(T_UNSIGNED, value), operand));
#endif
}

T JOIN(sub_group_, KIND)(T value, uint operand) {
  return EXCHANGE(__clj_active_lanes(), value, operand);
}

#if IS(KIND, shuffle)

T sub_group_broadcast(T value, uint source) { return EXCHANGE(ALL_LANES, value, source); }

T sub_group_non_uniform_broadcast(T value, uint source) { return sub_group_shuffle(value, source); }

T sub_group_clustered_rotate(T value, int delta, uint size) {
  return sub_group_shuffle(value, (__clj_lane() & -size) | ((__clj_lane() + delta) & (size - 1)));
}

T sub_group_rotate(T value, int delta) {
  return sub_group_clustered_rotate(value, delta, SUB_GROUP_SIZE);
}

T sub_group_broadcast_first(T value) {
  uint lanes = __clj_active_lanes();
  return EXCHANGE(lanes, value, ctz(lanes));
}

int sub_group_non_uniform_all_equal(T value) {
  uint lanes = __clj_active_lanes();
  return __clj_lanes_ballot(lanes, value != EXCHANGE(lanes, value, ctz(lanes))) == 0;
}

#endif
