// FOR-EACH: FROM in arithmetic bfloat16
// FOR-EACH: MODE in rte rtz rtp rtn
#include "bfloat.h"
#include "convert.h"

#if IS(MODE, rte)

bfloat16 convert_bfloat16(FROM x) { return x; }
bfloat16 convert_bfloat16_rte(FROM x) { return x; }

// The GPU rounds two at a time.
bfloat162 convert_bfloat162(JOIN(FROM, 2) x) { return __builtin_convertvector(x, bfloat162); }
bfloat162 convert_bfloat162_rte(JOIN(FROM, 2) x) { return convert_bfloat162(x); }

#else

bfloat16 IN_MODE(convert_bfloat16)(FROM x) { return IN_MODE(round)(ROUND_TO_ODD(x)); }

#endif
