// FOR-EACH: T in arithmetic
// FOR-EACH: MODE in rte rtz rtp rtn
//
// Every bfloat16 is a float.
#include "convert.h"

#define THROUGH_FLOAT(name) T name(bfloat16 x) { return name((float)x); }

THROUGH_FLOAT(IN_MODE(CONVERT))
#if IS(MODE, rte)
THROUGH_FLOAT(CONVERT)
#endif

#if !T_IS_FLOAT
THROUGH_FLOAT(IN_MODE(CONVERT_SAT))
#if IS(MODE, rte)
THROUGH_FLOAT(CONVERT_SAT)
#endif
#endif
