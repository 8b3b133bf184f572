// Every length modifier takes its whole argument, so the arguments after it stay in place.
// Run: --kernel k --global 1 big=0x123456789
// Expect: 4886718345 1 123456789 2 -4886718345 3 -4886718345 4 4886718345 5
// Expect: -4886718345 6 -4886718345 7 18446744073709551615 8
// Expect: -119 137 26505 89 1.50 2.50 9
// Expect: [  4886718345] [0X123456789 ]
kernel void k(long big) {
  printf("%zu %d %zx %d %zd %d %td %d %ju %d\n", (size_t)big, 1, (size_t)big, 2, -big, 3,
         (ptrdiff_t)-big, 4, big, 5);
  printf("%lld %d %lld %d %llu %d\n", -big, 6, -(long long)big, 7, 0xffffffffffffffffULL, 8);
  printf("%hhd %hhu %hd %hhx %.2lf %.2Lf %d\n", (int)big, (int)big, (int)big, (int)big, 1.5f, 2.5f, 9);
  printf("[%12zu] [%-#12tX]\n", (size_t)big, (ptrdiff_t)big);
}

// So does a format that is chosen at run time.
// Run: -w --kernel chosen --global 1 n=3 big=0x1234567f9
// Expect: 4886718457 0
// Expect: 1234567f9 1
// Expect: 44321263771 2
// Expect: -7,-7
kernel void chosen(int n, ulong big) {
  for (int i = 0; i < n; i++) {
    constant char *format = i == 0 ? "%zu %d\n" : "%zx %d\n";
    if (i == 2) format = "%jo %d\n";
    if (printf(format, big, i) != 0) return;
  }
  printf(n == 3 ? "%v2hhd\n" : "%v2hhu\n", (uchar2)(big & 0xff));
}
