// Sets of lanes, as one lane of a sub-group sees them.
#pragma once
#include "target.h"

static inline uint own_lane(void) { return 1u << __clj_lane(); }

static inline uint lower_lanes(void) { return own_lane() - 1; }

// The aligned run of `size` lanes that holds this one. `size` is a power of two.
static inline uint own_cluster(uint size) {
  return size >= SUB_GROUP_SIZE ? ALL_LANES : ((1u << size) - 1) << (__clj_lane() & -size);
}

// The highest of some lanes; this one if there is none.
static inline uint last_of(uint lanes) {
  return lanes ? SUB_GROUP_SIZE - 1 - clz(lanes) : __clj_lane();
}
