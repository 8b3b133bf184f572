// 128-bit integers in memory, as parameters, and where only 64 bits are taken.
#pragma clang diagnostic ignored "-Wlong-long"

typedef struct {
  char tag;
  __int128 value;
} Tagged;

typedef struct __attribute__((packed)) {
  char tag;
  __uint128_t value;
} Packed;

enum Wide { LARGE = 1ULL << 70, LARGER };

constant Tagged TABLE[] = {{1, -2}, {3, 0x50000000000000004}};
constant Packed PACKED[] = {{1, 0x30000000000000002}, {4, 0x60000000000000005}};
constant __int128 SINGLE = (__int128)-0x1p100 / 3;

void put(global long *out, int index, __int128 value) {
  out[2 * index] = value;
  out[2 * index + 1] = value >> 64;
}

// Run: --kernel objects --global 1 out=zeros:14 one=1 --print out
// Expect: -2 -1 4 5 5 6 -6148914691236517205 -22906492246 1 64 0 1 7 9
kernel void objects(global long *out, int one) {
  put(out, 0, TABLE[one - 1].value);
  put(out, 1, TABLE[one].value);
  put(out, 2, PACKED[one].value);
  put(out, 3, (&SINGLE)[one - 1]);
  put(out, 4, one ? LARGER : LARGE);
  local long long shared[2];
  shared[one] = ULONG_MAX;
  shared[one]++;
  put(out, 5, shared[1]);
  union {
    __int128 whole;
    long words[2];
  } both = {.words = {7, 9}};
  put(out, 6, both.whole);
}

// The lower word is 2^64 - 1, so that adding 3 carries.
// Run: --kernel buffer --global 1 words=-1,5,0,0 --print words
// Expect: -1 5 2 6
kernel void buffer(global long *words) {
  global long long *wide = (global long long *)words;
  wide[1] = wide[0] + 3;
}

// Run: --kernel narrowed --global 1 out=zeros:10 x=6 --print out
// Expect: 192 7 2 3 4 7 13 9 65 6
kernel void narrowed(global ulong *out, ulong x) {
  out[0] = rotate(x, 5ULL);
  out[1] = max(x + 1ULL, 1ULL);
  out[2] = popcount(x & 0xffULL);
  out[3] = mul_hi(x, 0x9e3779b97f4a7c15ULL);
  out[4] = convert_uint(x & 4ULL);
  out[5] = as_double(0x401c000000000000ULL);
  out[6] = ((ulong2)(x, 2 * x) + 1ULL).y;
  out[7] = ((ulong2)(x, 0) > 1ULL ? 9ULL : 8ULL).x;
  out[8] = __builtin_clzll(x << 60);
  out[9] = abs(x * -1LL);
}

// Run: --kernel counted --global 1 out=zeros:6 x=-6 --print out
// Expect: 126 65 66 1 6 63
kernel void counted(global long *out, long x) {
  long long wide = x;
  out[0] = __builtin_popcountll(wide);
  out[1] = __builtin_ctzll(wide << 64);
  out[2] = __builtin_ffsll(wide << 64);
  out[3] = __builtin_parityll(wide << 1);
  out[4] = __builtin_llabs(wide << 64) >> 64;
  out[5] = __builtin_clzll(ULONG_MAX + 1ULL);
}

typedef __int128 Pair __attribute__((ext_vector_type(2)));

__attribute__((noinline)) Pair divided(Pair dividends, Pair divisors) { return dividends / divisors; }

// Run: --kernel vectors --global 1 out=zeros:6 x=6 --print out
// Expect: 0 2 -3 -1 -1 -1
kernel void vectors(global long *out, long x) {
  Pair quotients = divided((Pair)((__int128)x << 64, x), (Pair)(3, -2));
  put(out, 0, quotients.x);
  put(out, 1, quotients.y);
  put(out, 2, (quotients < 0).y);
}

// Run: --kernel printed --global 1 x=6
// Expect: -6 600000001 6,2 7
kernel void printed(long x) {
#pragma clang diagnostic ignored "-Wformat"
  printf("%lld %llx %v2ld %d\n", x * -1LL, (x << 32) + 1ULL, (Pair)(x, 2), 7);
}

// Run: --kernel assembly --device gpu --global 1 out=zeros:2 x=6 --print out
// Expect: -2 -1
kernel void assembly(global long *out, long x) {
  long long result;
  asm("mad.lo.s64 %0, %1, %2, %3;" : "=l"(result) : "l"(x + 1LL), "n"(-2ULL), "l"(12ULL));
  put(out, 0, result);
}
