// The values are those that C99 and OpenCL C prescribe.
// RUN: %clj-ptx -fsyntax-only -Wno-shift-count-overflow -verify %s
// expected-no-diagnostics

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define HOLDS(condition) _Static_assert(condition, #condition)
#define HAS_TYPE(value, type) HOLDS(__builtin_types_compatible_p(typeof(value), type))

HAS_TYPE(2147483647, int);
HAS_TYPE(2147483648, long);
HAS_TYPE(0x80000000, uint);
HAS_TYPE(0x8000000000000000, ulong);
HAS_TYPE(1u + 1L, long);
HAS_TYPE((uchar)1 + (ushort)1, int);
HAS_TYPE((char)1 << 1L, int);
HAS_TYPE(1.0h * 1L, half);
HAS_TYPE((double2)1 < (double2)2, long2);
HAS_TYPE(!(uchar4)1, char4);
HAS_TYPE((short2)1 ? (short)1 : (char)2, short2);
HAS_TYPE(max((char)1, (char)2), char);
HAS_TYPE(pow(1.0f, 2), float);
HAS_TYPE(clamp((float4)1, 0, 1), float4);

HOLDS(-7 / 2 == -3 && -7 % 2 == -1);
HOLDS(-1 > 1u && -1L < 1u);
HOLDS(1 << 33 == 2 && 1L << 33 == 0x200000000);
HOLDS(-8 >> 1 == -4 && 0xF0000000u >> 28 == 15);
HOLDS(0xFFFFFFFFFFFFFFFFul / 2 == 0x7FFFFFFFFFFFFFFF);
HOLDS((uchar)-1 == 255 && (char)200 == -56 && (bool)0.5f == 1);
HOLDS((int)-2.9f == -2 && (ulong)0x1p63 == 1ul << 63);
HOLDS((float)16777217 == 16777216.0f && (float)0x8000008000000001ul == 0x1.000002p63f);
HOLDS(as_uint(1.0f) == 0x3F800000 && as_uint(-0.0f) == 0x80000000);
HOLDS(as_ushort(1.0h) == 0x3C00 && as_ushort(0x1p-24h) == 1 && as_ushort((half)65520.0f) == 0x7C00);
HOLDS(as_half((ushort)0x03FF) == 0x1.ff8p-15 && (half)2049 == 2048 && (half)2051 == 2052);
HOLDS(NAN != NAN && !(NAN < INFINITY) && 0.0f == -0.0f);
HOLDS((0 && 1 / 1) == 0 && (2 || 0) == 1 && (0 ?: 5) == 5);

HOLDS((int4)(1, 2, 3, 4).wzyx.y == 3 && (int4)((int2)(1, 2), 3, 4).odd.lo == 2);
HOLDS(((int2)(1, 5) < 3).x == -1 && ((int2)(1, 5) < 3).y == 0);
HOLDS(((int2)(-1, 1) ? 10 : 20).x == 10 && ((int2)(-1, 1) ? 10 : 20).y == 20);
HOLDS(((uchar2)1 << 9).x == 2 && ((uchar2)true).y == 255 && ((uchar2)(true)).y == 1);
HOLDS(as_uchar4(0x01020304).x == 4);
HOLDS(vec_step(float3) == 4 && sizeof(float3) == 16 && __alignof__(double16) == 128);

HOLDS(__builtin_bswap32(0x01020304) == 0x04030201 && __builtin_bswap16(0x0102) == 0x0201);
HOLDS(__builtin_clz(1) == 31 && __builtin_ctzl(1L << 40) == 40 && __builtin_popcount(-1) == 32);
HOLDS(__builtin_rotateleft8(0x81, 1) == 3 && __builtin_bitreverse8(1) == 0x80);

enum small { A = -1, B, C = 10, D };
enum __attribute__((packed)) tiny { E = 200 };
enum wide { F = 1L << 40 };
HOLDS(B == 0 && D == 11 && sizeof(enum tiny) == 1 && sizeof(enum wide) == 8 && (enum small)-1 < 0);
// An enumerator that is no int has its enumeration's type, but within the list that of its value.
enum mixed { NEGATIVE = -1, TOP_BIT = 1u << 31 };
enum listed { IN_LONG = 0xffffffffL, ITS_SIZE = sizeof(IN_LONG) };
HOLDS(NEGATIVE < TOP_BIT && sizeof(TOP_BIT) == 8 && F < -1);
HOLDS(ITS_SIZE == 8 && sizeof(IN_LONG) == 4);

struct inner { short a[3]; union { int i; float f; }; };
struct outer { char c; struct inner in[2]; };
HOLDS(__builtin_offsetof(struct outer, in[1].f) == 24);
HOLDS((size_t)&((struct outer *)0)->in[1].a[2] == 20);

constant int elided[][2] = {1, 2, 3, [3] = {7}, 8};
HOLDS(sizeof elided == 5 * 8 && elided[1][0] == 3 && elided[1][1] == 0 && elided[4][0] == 8);
constant struct outer mixed = {.in[0].a[1] = 5, 6, 7, {{9}}, .c = 'x', .in[1].f = 1.0f};
HOLDS(mixed.in[0].a[2] == 6 && mixed.in[0].i == 7 && mixed.in[1].a[0] == 9);
HOLDS(mixed.c == 'x' && mixed.in[1].i == 0x3F800000);
constant int overridden[2][2] = {[0][1] = 5, [0] = {1}, [1][0 ... 1] = 4};
HOLDS(overridden[0][1] == 0 && overridden[1][1] == 4);
constant union { char c; int i; } last = {.i = -1, .c = 1};
HOLDS(last.i == 1);
constant char text[] = "ab" "c";
constant char *constant tail = text + 1;
HOLDS(sizeof text == 4 && tail[1] == 'c' && tail - text == 1);
