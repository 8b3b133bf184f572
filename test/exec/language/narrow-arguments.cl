// A negative char or short that crosses a call, and is then used as unsigned.
#define APART __attribute__((noinline))

APART uint widened(char c) { return (ushort)c; }
APART uint squared(char c) { return (uint)(ushort)c * (ushort)c; }
APART uint shifted(char c) { return (ushort)c >> 3; }
APART float real_of_char(char c) { return (uint)c; }
APART float real_of_short(short s) { return (uint)s; }
APART uint share_of_char(char c, uint parts) { return (uint)c / parts; }
APART uint share_of_short(short s, uint parts) { return (uint)s / parts; }
APART float real_of_lane(char4 v) { return (uint)v.y; }
APART char char_result(int x) { return x; }
APART short short_result(int x) { return x; }

// -3 is 2^16 - 3 as a ushort and 2^32 - 3 as a uint, which rounds to the float 2^32.
// Run: --kernel arguments --global 1 x=-3 seven=7 out=zeros:8 --print out
// Expect: 65533 4294574089 8191 4294967296 4294967296 613566756 613566756 4294967296
kernel void arguments(int x, uint seven, global ulong *out) {
  out[0] = widened(x);
  out[1] = squared(x);
  out[2] = shifted(x);
  out[3] = real_of_char(x);
  out[4] = real_of_short(x);
  out[5] = share_of_char(x, seven);
  out[6] = share_of_short(x, seven);
  out[7] = real_of_lane((char4)(1, x, 2, 3));
}

// Run: --kernel results --global 1 x=-3 out=zeros:3 --print out
// Expect: 65533 4294967296 4294967296
kernel void results(int x, global ulong *out) {
  out[0] = (ushort)char_result(x);
  out[1] = (float)(uint)char_result(x);
  out[2] = (float)(uint)short_result(x);
}

// Small arrays may live in registers too.
// Run: --kernel elements --global 1 x=-3 at=1 out=zeros:3 --print out
// Expect: 65533 4294967296 4294967296
kernel void elements(int x, int at, global ulong *out) {
  char bytes[4] = {1, x, 2, 3};
  short halves[4] = {1, x, 2, 3};
  out[0] = (ushort)bytes[at];
  out[1] = (float)(uint)bytes[at & 1];
  out[2] = (float)(uint)halves[at];
}
