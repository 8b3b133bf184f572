// COMBINE and IDENTITY for OPERATION, which is add, mul, min, max, and, or or xor, on values of type T.
#include "exchange.h"

#define WITH_OPERATION(name) JOIN3(name, _, OPERATION)

OVERLOADED T WITH_OPERATION(__clj_reduce_by_shuffles)(T);

#define OPERATOR_add +
#define OPERATOR_mul *
#define OPERATOR_and &
#define OPERATOR_or |
#define OPERATOR_xor ^

#undef COMBINE
#if IS(OPERATION, min) || IS(OPERATION, max)
#define COMBINE(a, b) OPERATION(a, b)
#elif T_IS_FLOAT
#define COMBINE(a, b) ((a) WITH_OPERATION(OPERATOR) (b))
#elif T_BITS < 64
#define COMBINE(a, b) (T)((uint)(a) WITH_OPERATION(OPERATOR) (uint)(b))
#else
#define COMBINE(a, b) (T)((ulong)(a) WITH_OPERATION(OPERATOR) (ulong)(b))
#endif

#undef IDENTITY
#if IS(OPERATION, add) || IS(OPERATION, or) || IS(OPERATION, xor)
#define IDENTITY (T)0
#elif IS(OPERATION, mul)
#define IDENTITY (T)1
#elif IS(OPERATION, and)
#define IDENTITY (T)-1
#elif T_IS_FLOAT && IS(OPERATION, min)
#define IDENTITY (T)INFINITY
#elif T_IS_FLOAT
#define IDENTITY (T)-INFINITY
#elif IS(OPERATION, min)
#define IDENTITY (T)T_MAX
#else
#define IDENTITY (T)T_MIN
#endif
