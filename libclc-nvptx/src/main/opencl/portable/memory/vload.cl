// FOR-EACH: T in arithmetic bfloat16
// FOR-EACH: SPACE in generic global local constant
// FOR-EACH: N in vector
//
// vloadn and vstoren promise only an element's alignment, yet nearly all callers have more. In
// global and local memory a test selects wide accesses. It looks at the base pointer alone, so it
// leaves loops, and it folds where the alignment is known. Private arrays are never tested, as
// taking their address would keep them out of registers.

#define WIDE_BYTES (sizeof(TN) < 16 ? sizeof(TN) : 16)
#define MAY_BE_WIDE (N != 3 && (IS(SPACE, global) || IS(SPACE, local)))

TN WITH_N(vload)(size_t offset, const SPACE T *base) {
  const SPACE T *lanes = base + offset * N;
#if MAY_BE_WIDE
  typedef TN wide __attribute__((aligned(WIDE_BYTES)));
  if (LIKELY((size_t)base % WIDE_BYTES == 0)) {
    return *(const SPACE wide *)lanes;
  }
#endif
  TN vector;
#pragma unroll
  for (int i = 0; i < N; i++) {
    vector[i] = lanes[i];
  }
  return vector;
}

#if !IS(SPACE, constant)
void WITH_N(vstore)(TN vector, size_t offset, SPACE T *base) {
  SPACE T *lanes = base + offset * N;
#if MAY_BE_WIDE
  typedef TN wide __attribute__((aligned(WIDE_BYTES)));
  if (LIKELY((size_t)base % WIDE_BYTES == 0)) {
    *(SPACE wide *)lanes = vector;
    return;
  }
#endif
#pragma unroll
  for (int i = 0; i < N; i++) {
    lanes[i] = vector[i];
  }
}
#endif
