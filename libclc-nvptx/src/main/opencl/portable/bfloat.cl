// The operators and functions of bfloat16.
#include "bfloat.h"

bfloat16 __clj_narrow(float x) { return round_rte(x); }
bfloat16 __clj_narrow(double x) { return round_rte(ROUND_TO_ODD(x)); }

bfloat16 __clj_add(bfloat16 x, bfloat16 y) { return plain_add(x, y); }
bfloat16 __clj_subtract(bfloat16 x, bfloat16 y) { return plain_subtract(x, y); }
bfloat16 __clj_multiply(bfloat16 x, bfloat16 y) { return plain_multiply(x, y); }

bfloat16 fabs(bfloat16 x) { return as_bfloat16((ushort)(as_ushort(x) & 0x7fff)); }
bfloat162 fabs(bfloat162 x) { return as_bfloat162(as_uint(x) & 0x7fff7fffu); }

bfloat16 fmin(bfloat16 x, bfloat16 y) { return plain_fmin(x, y); }
bfloat16 fmax(bfloat16 x, bfloat16 y) { return plain_fmax(x, y); }
bfloat16 min(bfloat16 x, bfloat16 y) { return plain_fmin(x, y); }
bfloat16 max(bfloat16 x, bfloat16 y) { return plain_fmax(x, y); }

bfloat16 fma(bfloat16 x, bfloat16 y, bfloat16 z) { return plain_fma(x, y, z); }
bfloat16 mad(bfloat16 x, bfloat16 y, bfloat16 z) { return plain_mad(x, y, z); }
