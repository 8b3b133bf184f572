// A conversion of a matrix can change the length of its runs, and so which lane holds an element.
// The includer defines EACH, which stands before each loop.
#include "exchange.h"
#include "matrix.h"

// Elements stay in their line, and so among four lanes. A shuffle reads the same variable in all
// lanes, so each of the four fetches its element in a turn of its own.
ALWAYS_INLINE void JOIN(__coop_mat_redistribute_, T)(private T *to, const private T *from,
                                                     uint length, uint to_run, uint from_run) {
  uint own = __clj_lane() % BLOCK_RUNS;
  EACH for (uint i = 0; i < length; i++) {
    T element = 0;
    EACH for (uint turn = 0; turn < BLOCK_RUNS; turn++) {
      uint place = (i / to_run * BLOCK_RUNS + turn) * to_run + i % to_run;
      uint run = place / from_run;
      T offered = from[run / BLOCK_RUNS * from_run + place % from_run];
      T fetched = __clj_typed_shuffle(ALL_LANES, offered, __clj_lane() - own + run % BLOCK_RUNS);
      element = turn == own ? fetched : element;
    }
    to[i] = element;
  }
}
