// RUN: %clj-ptx -fsyntax-only -verify %s

#define IS(type, value) _Static_assert(_Generic(value, type: 1, default: 0), #value)
#define HOLDS(condition) _Static_assert(condition, #condition)

typedef long long LL; // expected-warning {{'long long' has 128 bits in OpenCL C; write 'long' for 64 bits, or '__int128' for 128}}
typedef long unsigned int long ULL; // expected-warning {{'unsigned long long' has 128 bits in OpenCL C; write 'ulong'}}
long long long three(void); // expected-error {{cannot combine 'long' with the earlier 'long long'}}
long __int128 mixed(void); // expected-error {{cannot combine '__int128' with the earlier 'long'}}

IS(LL, 1ll);
IS(ULL, 1LLu);
IS(ulong, 0xffffffffffffffff);
IS(LL, 18446744073709551615);
IS(LL, 0x10000000000000000);
IS(ULL, 0x10000000000000000UL);
IS(ULL, 0x80000000000000000000000000000000);
IS(LL, 1LL + 1UL);
IS(__int128_t, 1LL + (signed __int128)1);
IS(__uint128_t, 1ULL + (__int128)1);
IS(int, 1 << 1ULL);
HOLDS(!__builtin_types_compatible_p(LL, __int128));

struct Padded { char c; __int128 wide; };
HOLDS(sizeof(struct Padded) == 32 && _Alignof(LL) == 16);

enum Small { SMALL = 1ULL };
enum Long { LONG = 0xffffffffffULL };
enum Wide { LAST_LONG = ULONG_MAX, FIRST_WIDE };
HOLDS(sizeof(enum Small) == 4 && sizeof(enum Long) == 8 && sizeof(enum Wide) == 16);
HOLDS(FIRST_WIDE == 1ULL << 64);

HOLDS(~0ULL >> 1 == __LONG_LONG_MAX__);
HOLDS(ULONG_MAX * 1ULL * ULONG_MAX == 0xfffffffffffffffe0000000000000001);
HOLDS(-0x10000000000000001 / 2 == LONG_MIN && -0x10000000000000001 % 2 == -1);
HOLDS(-1LL >> 100 == -1 && -1LL < 1UL && -1L > 1ULL);
HOLDS((float)((1LL << 100) + (1LL << 76)) == 0x1p100f);
HOLDS((float)((1LL << 100) + (1LL << 76) + 1) == 0x1.000002p100f);
HOLDS((LL)-0x1.8p100 == -(3LL << 99));
HOLDS(as_uint4(5ULL << 96).w == 5);

#if 0xffffffffffffffff + 1 != 1 << 64 || -1 > 0xffffffffffffffff || ~0u >> 127 != 1
#error conditions have 128 bits
#endif

void uses(__int128 wide, ulong2 vector) {
  (void)popcount(wide); // expected-error {{ambiguous}}
  // expected-note@* 3 {{candidate}} expected-note@* {{more}}
  (void)(vector + wide); // expected-error {{__int128}}
  (void)as_ulong(wide); // expected-error {{__int128}}
  (void)__builtin_clzll(1); // expected-warning {{'__builtin_clzll' counts in 128 bits in OpenCL C; write '__builtin_clzl' for 64 bits}}
  printf("%lld", wide); // expected-warning {{a 64-bit integer}}
  printf("%d", 1LL); // expected-warning {{at most 32 bits}}
  (void)(1ULL << 128); // expected-warning {{128}}
  ulong ones = (ULL)-1, lost = 0x10000000000000001; // expected-warning {{from 18446744073709551617 to 1}}
  int huge[1ULL << 64 | 1]; // expected-error {{array}}
  switch (wide) {
    case 1:
    case 0x10000000000000001: // expected-note {{previous}}
    case 1 + (1ULL << 64):; // expected-error {{duplicate}}
  }
}
