// Each number is a digest of one expression over all pairs of edge values and 2,048 random pairs.
// The expected ones come from Python's integers.
// Run: --kernel sums --global 32 out=zeros:6 --print out
// Expect: 2411112323 1002892185 3586046072 2670438109 4207332234 12271735
// Run: --kernel products --global 32 out=zeros:8 --print out
// Expect: 886991324 2467901152 2239659947 855893297 1525460007 2835549113 950066129 2709408717
// Run: --kernel shifts --global 32 out=zeros:11 --print out
// Expect: 3790201133 1623766133 1196878304 86944116 194407399 718764832 3722802508 584388713 1594169468 2924151862 2225866054
// Run: --kernel choices --global 32 out=zeros:9 --print out
// Expect: 4006606983 2115079512 913098362 961727284 3731201608 2504199269 1299455591 1914824972 3152694427
// Run: --kernel quotients --global 32 out=zeros:9 --print out
// Expect: 2964149880 1370770377 1124359733 4016330073 1325679763 91388391 3772781541 1020139195 318936298
// Run: --kernel constant_divisors --global 32 out=zeros:10 --print out
// Expect: 2373787817 850159703 114827104 477578763 1656024783 447292762 4290801447 3725293806 3639394093 956566695
// Run: --kernel floating --global 32 out=zeros:11 --print out
// Expect: 1194358035 2186190470 559117165 1665821730 1771573847 4069204942 1059415825 359938623 1301943233 629493929 212782775
// Run: --kernel narrowed --global 32 out=zeros:13 --print out
// Expect: 736833463 1667838543 2635035303 2330783924 498738402 1484143389 4127758523 2397128396 1679271780 1126601647 368276446 1687363821 351054349
// Run: --kernel overflows --global 32 out=zeros:6 --print out
// Expect: 3131349080 190523178 2160570354 3874055668 3780887675 3004041020
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef unsigned __int128 u128;
typedef __int128 s128;

constant u128 EDGES[32] = {
    0x0, 0x1, 0x2, 0x3, 0xa, 0xffffffff, 0x100000000, 0x7fffffffffffffff, 0x8000000000000000,
    0x8000000000000001, 0xfffffffffffffffe, 0xffffffffffffffff, 0x10000000000000000,
    0x10000000000000001, 0x1ffffffffffffffff, 0xffffffffffffffffffffffff,
    0x7fffffffffffffff8000000000000000, 0xffffffffffffffff0000000000000000,
    0x7fffffffffffffffffffffffffffffff, 0x80000000000000000000000000000000,
    0x80000000000000000000000000000001, 0x8000000000000000ffffffffffffffff,
    0xffffffffffffffff0000000000000001, 0xfffffffffffffffffffffffffffffffd,
    0xffffffffffffffffffffffffffffffff, 0x10000010000000000000000000,
    0x10000010000000000000000001, 0x10000030000000000000000000, 0x1000000000000080000000000000000,
    0x1000000000000080000000000000001, 0xffef, 0xfff0};

ulong scramble(ulong x) {
  x = (x + 1) * 0x9e3779b97f4a7c15ULL;
  x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9ULL;
  return x ^ x >> 32;
}

// Of any length, and one in eight negative.
u128 random(uint n) {
  ulong choice = scramble(3 * n + 2);
  u128 x = ((u128)scramble(3 * n) << 64 | scramble(3 * n + 1)) >> (choice & 127);
  return choice & 0x700 ? x : ~x;
}

__attribute__((noinline)) u128 operand(uint pair, uint side) {
  return pair < 1024 ? EDGES[side ? pair % 32 : pair / 32] : random(2 * pair + side);
}

#define DIGEST(index, expression)                                    \
  do {                                                               \
    ulong digest = 0;                                                \
    for (uint pair = get_global_id(0); pair < 3072; pair += 32) {    \
      u128 a = operand(pair, 0), b = operand(pair, 1);               \
      u128 value = (expression);                                     \
      digest = scramble(scramble(digest ^ value) ^ value >> 64);     \
    }                                                                \
    atomic_add(out + index, (uint)digest);                           \
  } while (0)

#define CHECKED(operation, type, x, y)                               \
  ({                                                                 \
    type kept;                                                       \
    bool overflows = __builtin_##operation##_overflow(x, y, &kept);  \
    (u128)kept * 2 + overflows;                                      \
  })

int classify(u128 x) {
  switch (x) {
    case 1: return 1;
    case 0x10000000000000001: return 2;
    case -1: return 3;
    case 1ULL << 70 ... 1ULL << 100: return 4;
    case ULONG_MAX - 1 ... ULONG_MAX + 1ULL: return 5;
    default: return 6;
  }
}

__attribute__((noinline)) s128 called(char c, u128 x, u128 y) { return x - y + c; }

s128 signed_divisor(s128 x) { return x == 0 || x == -1 ? 1 : x; }

ulong iterate(ulong x, ulong modulus) {
  uint rounds = 2 + (x & 7);
  for (uint i = 0; i < rounds; i++) x = ((u128)x * x + i) % (modulus | 1);
  return x;
}

kernel void sums(global uint *out) {
  DIGEST(0, a + b);
  DIGEST(1, a - b);
  DIGEST(2, -a);
  DIGEST(3, a + b - 1 + (a < b));
  DIGEST(4, (s128)(long)a + (int)b);
  DIGEST(5, (a & b) ^ ~(a | 5));
}

kernel void products(global uint *out) {
  DIGEST(0, a * b);
  DIGEST(1, (u128)(ulong)a * (ulong)b);
  DIGEST(2, (s128)(long)a * (long)b);
  DIGEST(3, (u128)(ulong)a * (ulong)b + a);
  DIGEST(4, a - (u128)(ulong)a * (ulong)b);
  DIGEST(5, (ulong)a - (ulong)((u128)(ulong)a * (ulong)b >> 64));
  DIGEST(6, a - ((ulong)(uint)a * (uint)b >> 32));
  DIGEST(7, (ulong)a * 0x9e3779b97f4a7c15ULL >> 32);
}

kernel void shifts(global uint *out) {
  DIGEST(0, a << b);
  DIGEST(1, a >> b);
  DIGEST(2, (s128)a >> b);
  DIGEST(3, (ulong)(1ULL << b));
  DIGEST(4, (ulong)((1ULL << b) - 1));
  DIGEST(5, (ulong)(a << (b | 64)));
  DIGEST(6, (s128)a >> (b | 64));
  DIGEST(7, a << 37 | a >> 91);
  DIGEST(8, a << b | a >> -b);
  DIGEST(9, (s128)a >> 61);
  DIGEST(10, (s128)a >> 100);
}

kernel void choices(global uint *out) {
  DIGEST(0, a < b);
  DIGEST(1, (s128)a <= (s128)b);
  DIGEST(2, a == b);
  DIGEST(3, !a + 2 * (bool)b);
  DIGEST(4, a > b ? a : b);
  DIGEST(5, (s128)a < 0 ? -a : a);
  DIGEST(6, (long)a < 5ULL);
  DIGEST(7, classify(a));
  DIGEST(8, called((char)b, a, b));
}

kernel void quotients(global uint *out) {
  DIGEST(0, a / (b ? b : 1));
  DIGEST(1, a % (b ? b : 1));
  DIGEST(2, (s128)a / signed_divisor(b));
  DIGEST(3, (s128)a % signed_divisor(b));
  DIGEST(4, a / ((ulong)b | 1));
  DIGEST(5, a % ((uint)b | 1));
  DIGEST(6, a * b / (b | 2));
  DIGEST(7, (u128)(ulong)a * (ulong)b % ((ulong)(b >> 7) | 1));
  DIGEST(8, iterate(a, b));
}

kernel void constant_divisors(global uint *out) {
  DIGEST(0, a / 10);
  DIGEST(1, a % 3);
  DIGEST(2, a % 1000000007);
  DIGEST(3, a / 0xffffffff00000001);
  DIGEST(4, a % 0x1fffffffffffffff);
  DIGEST(5, a / 0x123456789abcdef0123);
  DIGEST(6, a % (~0ULL >> 1));
  DIGEST(7, (s128)a / -7);
  DIGEST(8, (s128)a % 10);
  DIGEST(9, (s128)a / 16);
}

kernel void floating(global uint *out) {
  DIGEST(0, as_uint((float)a));
  DIGEST(1, as_uint((float)(s128)a));
  DIGEST(2, as_ulong((double)a));
  DIGEST(3, as_ulong((double)(s128)a));
  DIGEST(4, as_ushort((half)a));
  DIGEST(5, as_ushort((half)(s128)a));
  DIGEST(6, (u128)((float)a < 0x1p128 ? (float)a : 0));
  DIGEST(7, (u128)((double)a * 0.25));
  DIGEST(8, (s128)((float)(s128)a * 0.25f));
  DIGEST(9, (s128)((double)(s128)a * -0.25));
  DIGEST(10, (s128)((half)(char)a * 0.25h));
}

kernel void narrowed(global uint *out) {
  DIGEST(0, 1LL * (int)a * (int)b % 1000000007);
  DIGEST(1, (s128)(long)a / ((long)b | 1));
  DIGEST(2, (long)a / 10ULL);
  DIGEST(3, (ulong)a / 10LL);
  DIGEST(4, (int)a * 8LL < (long)b);
  DIGEST(5, (int)a * 8ULL < (long)b);
  DIGEST(6, ((ulong)a ^ 5LL) < (ulong)b);
  DIGEST(7, (ulong)a - 1LL < (ulong)b);
  DIGEST(8, (ulong)a + 1ULL > (ulong)b);
  DIGEST(9, ((ulong)a + 63ULL) / ((ulong)b | 1));
  DIGEST(10, ((ulong)a & 1ULL << b) != 0);
  DIGEST(11, as_uint((float)((int)a * 3LL)));
  DIGEST(12, as_ulong((double)((int)a * 3ULL)));
}

kernel void overflows(global uint *out) {
  DIGEST(0, CHECKED(add, u128, a, b));
  DIGEST(1, CHECKED(sub, s128, (s128)a, (s128)b));
  DIGEST(2, CHECKED(mul, u128, a, b));
  DIGEST(3, CHECKED(mul, s128, (s128)a, (s128)b));
  DIGEST(4, CHECKED(mul, s128, a, (s128)b));
  DIGEST(5, CHECKED(add, long, (long)a, 1LL));
}
