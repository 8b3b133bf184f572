// FOR-EACH: T in arithmetic bfloat16
// FOR-EACH: N in any

#define SIGNED_N WITH_N(T_SIGNED)
#define UNSIGNED_N WITH_N(T_UNSIGNED)

// Like select, the operator tests a scalar for zero, and the lanes of a vector by their top bits.
TN select(TN x, TN y, SIGNED_N condition) { return condition ? y : x; }

TN select(TN x, TN y, UNSIGNED_N condition) { return select(x, y, AS(SIGNED_N, condition)); }

TN bitselect(TN x, TN y, TN mask) {
  UNSIGNED_N from_y = AS(UNSIGNED_N, mask);
  UNSIGNED_N bits = (AS(UNSIGNED_N, x) & ~from_y) | (AS(UNSIGNED_N, y) & from_y);
  return AS(TN, bits);
}

#if T_IS_SIGNED && !T_IS_FLOAT

#if N == 1
int any(T x) { return x < 0; }

int all(T x) { return x < 0; }
#elif N <= 3
int any(TN x) { return any(x.x) | any(x.y) | any(x[N - 1]); }

int all(TN x) { return all(x.x) & all(x.y) & all(x[N - 1]); }
#else
int any(TN x) { return any(x.lo) | any(x.hi); }

int all(TN x) { return all(x.lo) & all(x.hi); }
#endif

#endif
