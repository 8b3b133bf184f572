// FOR-EACH: OPERATION in and or xor
//
// Reductions and scans of predicates, each of which is one ballot.
#include "lanes.h"

#define LOGICAL(name) JOIN3(name, _logical_, OPERATION)

static int among(uint lanes, int predicate) {
#if IS(OPERATION, and)
  return (sub_group_ballot(!predicate).x & lanes) == 0;
#elif IS(OPERATION, or)
  return (sub_group_ballot(predicate).x & lanes) != 0;
#else
  return popcount(sub_group_ballot(predicate).x & lanes) & 1;
#endif
}

int LOGICAL(sub_group_non_uniform_reduce)(int predicate) { return among(ALL_LANES, predicate); }

int LOGICAL(sub_group_non_uniform_scan_inclusive)(int predicate) {
  return among(lower_lanes() | own_lane(), predicate);
}

int LOGICAL(sub_group_non_uniform_scan_exclusive)(int predicate) {
  return among(lower_lanes(), predicate);
}

int LOGICAL(sub_group_clustered_reduce)(int predicate, uint size) {
  return among(own_cluster(size), predicate);
}
