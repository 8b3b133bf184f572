// The values follow from the types' formats, and from identities between the constants.
// RUN: %clj-ptx -fsyntax-only -verify %s
// expected-no-diagnostics
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define HOLDS(condition) _Static_assert(condition, #condition)
#define NEAR(a, b) HOLDS((a) - (b) < 1e-15 && (b) - (a) < 1e-15)

HOLDS(CHAR_MIN == -128 && CHAR_MAX == 127 && UCHAR_MAX == (uchar)-1);
HOLDS(SHRT_MIN == -SHRT_MAX - 1 && SHRT_MAX == USHRT_MAX / 2 && USHRT_MAX == (ushort)-1);
HOLDS(INT_MIN == -INT_MAX - 1 && INT_MAX == UINT_MAX / 2 && UINT_MAX == (uint)-1);
HOLDS(LONG_MIN == -LONG_MAX - 1 && LONG_MAX == ULONG_MAX / 2 && ULONG_MAX == (ulong)-1);
HOLDS(sizeof(INT_MIN) == 4 && sizeof(UINT_MAX) == 4 && sizeof(LONG_MIN) == 8);

HOLDS(HALF_MAX == 65504 && HALF_MIN * 16384 == 1 && HALF_EPSILON * 1024 == 1);
HOLDS(FLT_MAX == 3.40282347e38f && FLT_MIN == 1.17549435e-38f && MAXFLOAT == FLT_MAX);
HOLDS(DBL_MAX == 1.7976931348623157e308 && DBL_MIN == 2.2250738585072014e-308);
HOLDS(FLT_EPSILON * (1 << (FLT_MANT_DIG - 1)) == 1 && DBL_EPSILON * (1L << (DBL_MANT_DIG - 1)) == 1);
HOLDS(INFINITY > FLT_MAX && HUGE_VALF == INFINITY && HUGE_VAL > DBL_MAX && NAN != NAN);
HOLDS(sizeof(M_PI_H) == 2 && sizeof(M_PI_F) == 4 && sizeof(M_PI) == 8 && sizeof(NAN) == 4);

// The names that GCC and clang predefine, with which headers stand in for stdint.h and float.h.
#define IS(macro, type) __builtin_types_compatible_p(macro, type)
HOLDS(IS(__INT8_TYPE__, char) && IS(__UINT8_TYPE__, uchar) && IS(__UINT16_TYPE__, ushort));
HOLDS(IS(__INT32_TYPE__, int) && IS(__UINT64_TYPE__, ulong) && IS(__INTPTR_TYPE__, intptr_t));
HOLDS(__SIZEOF_SHORT__ == sizeof(short) && __SIZEOF_INT__ == sizeof(int) && __SIZEOF_LONG__ == 8);
HOLDS(__SIZEOF_LONG_LONG__ == sizeof(1LL) && __SIZEOF_INT128__ == 16 && __SIZEOF_FLOAT__ == 4 && __SIZEOF_DOUBLE__ == 8);
HOLDS(__SCHAR_MAX__ == SCHAR_MAX && __SHRT_MAX__ == SHRT_MAX);
HOLDS(__FLT_MANT_DIG__ == 24 && __DBL_MAX_EXP__ == 1024 && __FLT_MAX__ == FLT_MAX);
HOLDS(as_int(__FLT_DENORM_MIN__) == 1 && as_long(__DBL_DENORM_MIN__) == 1);

HOLDS(M_PI == 0x1.921fb54442d18p1 && M_E == 0x1.5bf0a8b145769p1 && M_LN2 == 0x1.62e42fefa39efp-1);
HOLDS(M_PI_2 == M_PI / 2 && M_PI_4 == M_PI / 4 && M_2_PI == 2 * M_1_PI && M_SQRT1_2 == M_SQRT2 / 2);
HOLDS(M_LN10 == 0x1.26bb1bbb55516p1 && M_PI_F == (float)M_PI);
NEAR(M_1_PI * M_PI, 1);
NEAR(M_LOG2E * M_LN2, 1);
NEAR(M_LOG10E * M_LN10, 1);
NEAR(M_SQRT2 * M_SQRT2, 2);
NEAR(M_2_SQRTPI * M_2_SQRTPI * M_PI_4, 1);

// These equal the host API's CL_ constants.
HOLDS(CLK_R == 0x10B0 && CLK_RGBA == 0x10B5 && CLK_LUMINANCE == 0x10B9 && CLK_ABGR == 0x10C3);
HOLDS(CLK_SNORM_INT8 == 0x10D0 && CLK_UNSIGNED_INT8 == 0x10DA && CLK_FLOAT == 0x10DE);

#if defined(__GNUC__) || defined(__CUDA_ARCH__) || !cl_nv_pragma_unroll || !__IMAGE_SUPPORT__
#error programs tell NVIDIA's OpenCL by these
#endif

kernel_exec(64, float4) void hinted(global int *p) { *p = p != NULL; }
