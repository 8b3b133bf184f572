// RUN: %clj-ptx -fsyntax-only -verify %s
// expected-no-diagnostics

#if 1 + 2 * 3 != 7 || (1 << 4 | 3 & 1 ^ 2) != 19 || 7 / -2 != -3 || 7 % -2 != 1 || ~0 != -1
#error arithmetic
#endif

#if -1 < 0u || !(-1 < 0) || (1 ? -1 : 0u) < 0 || -1 >> 63 != -1 || -1u >> 127 != 1
#error signedness
#endif

#if 0x7fffffff + 1 < 0 || 0xffffffffffffffff / 2 != 0x7fffffffffffffff || 010 != 0b1000
#error width
#endif

#if 'A' != 65 || '\377' != -1 || '\n' != '\x0a' || UNDEFINED != 0 || !true || false
#error values
#endif

#if (0 && 1 / 0) || !(1 || 1 % 0) || (1 ? 0 : 1 / 0)
#error unevaluated operands
#endif

#define ZERO 0
#define HAS_ZERO defined(ZERO)
#if !defined ZERO || !HAS_ZERO || defined(UNDEFINED) || !defined(__has_include)
#error defined
#endif

#define THIS_FILE "conditions.cl"
#if !__has_include("conditions.cl") || !__has_include(THIS_FILE) || __has_include(<no/such.h>)
#error __has_include
#endif

#if !__has_builtin(__builtin_expect) || __has_builtin(__builtin_nothing)
#error __has_builtin
#elif !__has_attribute(__packed__) || __has_attribute(nothing) || !__has_extension(c_static_assert)
#error __has_attribute
#elif !defined(__has_c_attribute) || __has_c_attribute(fallthrough) || __has_c_attribute(gnu::packed)
#error __has_c_attribute
#endif

#if 0
  Skipped text needn't be valid: @ "
  #nonsense
  #if 1 /
  #else
  #error nested
  #endif
  /*
#else
  */
#elif 1
#define TAKEN 1
#elif 1 / 0
#else
#error else
#endif
#

_Static_assert(TAKEN, "the first true branch");
