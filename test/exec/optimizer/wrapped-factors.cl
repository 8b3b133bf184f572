// Products whose constant factors agree in their lower 32 bits stay apart.

// Run: --kernel loop --global 1 x=4886718345,0,0,0,0,0,0,0 n=8 --print x
// Expect: 4886718346 320255973457922 2541551402828759042 7460494262010970114 281479271743490 281479271743490 281479271743490 281479271743490
kernel void loop(global ulong *x, int n) {
  ulong h = x[0];
  for (int i = 0; i < n; i++) {
    x[i] = h + 1;
    h = h * 0xffff + x[i];
  }
}

// Run: --kernel unrolled --global 1 x=4886718345,0,0,0,0,0 --print x
// Expect: 4886718346 320255973457922 2541551402828759042 7460494262010970114 281479271743490 281479271743490
kernel void unrolled(global ulong *x) { loop(x, 6); }

static void pair(global ulong *x, long factor) {
  ulong a = x[0] * 0x10001 + 1, b = x[0] * 0x30001 + 1;
  x[0] = a;
  x[1] = b;
  x[2] = a * factor + 0x10005;
  x[3] = b * factor + 0x10009;
}

// Run: --kernel negative --global 1 x=4886718345,0,0,0 --print x
// Expect: 320260860176266 960772807092106 5737385779698532357 17215359898830700553
kernel void negative(global ulong *x) { pair(x, -0x50000); }

// Run: --kernel shifted --global 1 x=4886718345,0,0,0 --print x
// Expect: 320260860176266 960772807092106 2541871658802282501 7624974464459669513
kernel void shifted(global ulong *x) { pair(x, 1 << 16); }

__attribute__((noinline)) ulong advance(ulong h, global ulong *x) {
  *x = h + 1;
  return h * 0xffff + *x;
}

// Run: --kernel called --global 1 x=4886718345,0,0,0,0,0 --print x
// Expect: 4886718346 320255973457922 2541551402828759042 7460494262010970114 281479271743490 281479271743490
kernel void called(global ulong *x) {
  ulong h = x[0];
  for (int i = 0; i < 6; i++) h = advance(h, x + i);
}
