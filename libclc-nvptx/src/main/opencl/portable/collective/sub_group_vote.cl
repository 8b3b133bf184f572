// Votes and ballots. A ballot has 128 bits, of which a sub-group uses the first word.
// Masks and queries go by the maximum sub-group size, so they cover that word in a short one too.
#include "lanes.h"

int sub_group_all(int predicate) { return __clj_lanes_ballot(ALL_LANES, !predicate) == 0; }

int sub_group_any(int predicate) { return __clj_lanes_ballot(ALL_LANES, predicate) != 0; }

static uint4 as_ballot(uint lanes) { return (uint4)(lanes, 0, 0, 0); }

uint4 sub_group_ballot(int predicate) {
  return as_ballot(__clj_lanes_ballot(__clj_active_lanes(), predicate));
}

int sub_group_non_uniform_all(int predicate) { return sub_group_ballot(!predicate).x == 0; }

int sub_group_non_uniform_any(int predicate) { return sub_group_ballot(predicate).x != 0; }

int sub_group_elect(void) { return (__clj_active_lanes() & lower_lanes()) == 0; }

uint4 get_sub_group_eq_mask(void) { return as_ballot(own_lane()); }

uint4 get_sub_group_lt_mask(void) { return as_ballot(lower_lanes()); }

uint4 get_sub_group_le_mask(void) { return as_ballot(lower_lanes() | own_lane()); }

uint4 get_sub_group_ge_mask(void) { return as_ballot(~lower_lanes()); }

uint4 get_sub_group_gt_mask(void) { return as_ballot(get_sub_group_ge_mask().x & ~own_lane()); }

int sub_group_inverse_ballot(uint4 ballot) { return (ballot.x & own_lane()) != 0; }

int sub_group_ballot_bit_extract(uint4 ballot, uint index) { return ballot.x >> index & 1; }

uint sub_group_ballot_bit_count(uint4 ballot) { return popcount(ballot.x); }

uint sub_group_ballot_inclusive_scan(uint4 ballot) {
  return popcount(ballot.x & get_sub_group_le_mask().x);
}

uint sub_group_ballot_exclusive_scan(uint4 ballot) { return popcount(ballot.x & lower_lanes()); }

uint sub_group_ballot_find_lsb(uint4 ballot) { return ctz(ballot.x); }

uint sub_group_ballot_find_msb(uint4 ballot) { return SUB_GROUP_SIZE - 1 - clz(ballot.x); }
