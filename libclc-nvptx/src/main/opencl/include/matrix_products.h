// The element types A, B and C of the product that the variable PRODUCT names.
#if IS(PRODUCT, hhh) || IS(PRODUCT, hhf)
#define A half
#define B half
#define FACTOR_BYTES 2
#elif IS(PRODUCT, bbf)
#define A bfloat16
#define B bfloat16
#define FACTOR_BYTES 2
#elif IS(PRODUCT, fff)
#define A float
#define B float
#define FACTOR_BYTES 4
#elif IS(PRODUCT, ddd)
#define A double
#define B double
#define FACTOR_BYTES 8
#else
#define FACTOR_BYTES 1
#if IS(PRODUCT, ssi) || IS(PRODUCT, sui)
#define A char
#else
#define A uchar
#endif
#if IS(PRODUCT, ssi) || IS(PRODUCT, usi)
#define B char
#else
#define B uchar
#endif
#endif

#if IS(PRODUCT, hhh)
#define C half
#elif IS(PRODUCT, ddd)
#define C double
#elif IS(PRODUCT, uuu)
#define C uint
#elif FACTOR_BYTES == 1
#define C int
#else
#define C float
#endif

// What holds a run of a factor, and the depth of a block.
#if FACTOR_BYTES == 8
#define RUN double
#else
#define RUN uint
#endif
#define BLOCK_DEPTH (BLOCK_RUNS * (uint)sizeof(RUN) / FACTOR_BYTES)
