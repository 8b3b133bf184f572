// FOR-EACH: T in arithmetic
// FOR-EACH: OPERATION in add mul min max and or xor
//
// Reductions and scans among whichever lanes are active.
#include "lanes.h"
#include "reduction.h"

#if !T_IS_FLOAT || !(IS(OPERATION, and) || IS(OPERATION, or) || IS(OPERATION, xor))

// An inclusive scan within clusters, by pointer jumping. `rest` holds the lanes that the value does
// not cover yet. Each round takes in the value of the nearest of them, and so doubles the cover.
static T WITH_OPERATION(scan)(uint lanes, T value, uint size) {
  uint rest = lanes & own_cluster(size) & lower_lanes();
#pragma unroll
  for (uint cover = 1; cover < min(size, SUB_GROUP_SIZE); cover *= 2) {
    uint nearest = last_of(rest);
    T before = __clj_typed_shuffle(lanes, value, nearest);
    value = rest ? COMBINE(before, value) : value;
    rest = __clj_lanes_shuffle(lanes, rest, nearest);
  }
  return value;
}

T WITH_OPERATION(sub_group_non_uniform_scan_inclusive)(T value) {
  return WITH_OPERATION(scan)(__clj_active_lanes(), value, SUB_GROUP_SIZE);
}

T WITH_OPERATION(sub_group_non_uniform_scan_exclusive)(T value) {
  uint lanes = __clj_active_lanes();
  uint earlier = lanes & lower_lanes();
  T scanned = WITH_OPERATION(scan)(lanes, value, SUB_GROUP_SIZE);
  T before = __clj_typed_shuffle(lanes, scanned, last_of(earlier));
  return earlier ? before : IDENTITY;
}

// A butterfly takes half as many shuffles, but needs all lanes.
T WITH_OPERATION(sub_group_clustered_reduce)(T value, uint size) {
  uint lanes = __clj_active_lanes();
  if (lanes != ALL_LANES) {
    T scanned = WITH_OPERATION(scan)(lanes, value, size);
    return __clj_typed_shuffle(lanes, scanned, last_of(lanes & own_cluster(size)));
  }
#pragma unroll
  for (uint gap = 1; gap < min(size, SUB_GROUP_SIZE); gap *= 2) {
    T partner = __clj_typed_shuffle_xor(ALL_LANES, value, gap);
    value = COMBINE(value, partner);
  }
  return value;
}

T WITH_OPERATION(sub_group_non_uniform_reduce)(T value) {
  return WITH_OPERATION(sub_group_clustered_reduce)(value, SUB_GROUP_SIZE);
}

#endif
