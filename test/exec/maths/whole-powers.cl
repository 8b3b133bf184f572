// Whole powers of whole numbers are exact, and so are their roots and logarithms. Each kernel
// counts its misses against integer arithmetic, for all results of up to 2^DIGITS.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define MISS(column, wrong) \
  if (wrong) atomic_inc(&misses[column])

#define POWERS(T, DIGITS)                                                                 \
  kernel void powers_##T(global int *misses) {                                            \
    long base = get_global_id(0) + 2;                                                     \
    T x = base;                                                                           \
    long exact = 1;                                                                       \
    for (int n = 0; exact <= 1L << DIGITS; n++, exact *= base) {                          \
      T power = exact, signed_power = n % 2 ? -power : power;                             \
      MISS(0, any(pow((T##2)(x, -x), (T##2)n) != (T##2)(power, signed_power)));           \
      MISS(1, any(powr((T##3)x, (T##3)n) != power));                                      \
      MISS(2, any(pown((T##2)(x, -x), (int2)n) != (T##2)(power, signed_power)));          \
      MISS(3, base == 10 && (any(exp10((T##4)n) != power) || pow((T)10, (T)n) != power)); \
      MISS(4, base == 2 && (exp2((T)n) != power || pow((T)2, (T)n) != power));            \
      MISS(5, n > 0 && rootn(power, n) != x);                                             \
      MISS(6, (n == 2 && sqrt(power) != x) || (n == 3 && cbrt(power) != x));              \
      MISS(7, (base == 2 && log2(power) != n) || (base == 10 && log10(power) != n));      \
    }                                                                                     \
  }

// Run: --kernel powers_half --global 512 misses=zeros:8 --print misses
// Expect: 0 0 0 0 0 0 0 0
POWERS(half, 11)

// Run: --kernel powers_float --global 512 misses=zeros:8 --print misses
// Expect: 0 0 0 0 0 0 0 0
POWERS(float, 24)

// Run: --kernel powers_double --global 512 misses=zeros:8 --print misses
// Expect: 0 0 0 0 0 0 0 0
POWERS(double, 53)

// Run: --kernel constants --global 1 o=zeros:12 --print o
// Expect: 729 1000 14348907 16777216 823543 1000 10000000 5559060566555523 -232630513987207 1853020188851841 1000000000000000 7
kernel void constants(global long *o) {
  o[0] = pow(3.0h, 6.0h);
  o[1] = exp10(3.0h);
  o[2] = pow(3.0f, 15.0f);
  o[3] = powr(2.0f, 24.0f);
  o[4] = pown(7.0f, 7);
  o[5] = exp10(3.0f);
  o[6] = pow(10.0f, 7.0f);
  o[7] = pow(3.0, 33.0);
  o[8] = pown(-7.0, 17);
  o[9] = powr(9.0, 16.0);
  o[10] = exp10(15.0);
  o[11] = rootn(343.0f, 3);
}

// Relaxed maths keeps the small exponents of pow exact.
// Run: -cl-fast-relaxed-math --kernel relaxed --global 4 x=10,3,-7,0 y=5,15,3,0 o=zeros:8 --print o
// Expect: 100000 100000 14348907 1000000 -343 1000 1 1
kernel void relaxed(global const float *x, global const float *y, global int *o) {
  size_t i = get_global_id(0);
  o[2 * i] = pow(x[i], y[i]);
  o[2 * i + 1] = pow(10.0f, fmin(y[i], 6));
}
