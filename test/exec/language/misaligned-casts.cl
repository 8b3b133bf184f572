// A pointer cast in place from a variable or a member may be misaligned.
#include "expect.h"

typedef struct { uchar bytes[40]; } Bytes;
typedef struct { ushort tag; uint value; } Record;

constant uchar table[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// Run: --kernel variables --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 11 0 0
TEST(variables) {
  local uchar shared[32];
  local float floats[16];
  uchar own[32];
  for (int i = 0; i < in[32]; i++) shared[i] = own[i] = floats[i / 2] = i;
  EXPECT(*(local uint *)&shared[in[1]], 0x04030201);
  EXPECT(((local uint *)&shared[in[1]])[in[2]], 0x0c0b0a09);
  EXPECT(((local Record *)&shared[in[3]])->value, 0x0a090807);
  EXPECT(*(ulong *)&own[in[3]], 0x0a09080706050403);
  EXPECT(*(constant uint *)&table[in[5]], 0x08070605);
  EXPECT4(*(local float4 *)&floats[in[1]], 3, 5, 7, 9);
  *(local uint *)&shared[in[7]] += 0x10203040;
  EXPECT(shared[7] << 8 | shared[10], 0x471a);
  *(ushort *)&own[in[9]] = 0xabcd;
  EXPECT(own[9] << 8 | own[10], 0xcdab);
}

// Run: --kernel members --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 3 0 0
TEST(members) {
  // The bytes are 0 0 0 0, 1 0 0 0, 2 0 0 0 and so on.
  global const Bytes *even = (global const Bytes *)in;
  global const Bytes *odd = (global const Bytes *)((global const uchar *)in + in[1]);
  EXPECT(*(global const uint *)&even->bytes[in[3]], 1 << 8);
  EXPECT(((global const uint *)odd->bytes)[in[2]], 3 << 24);
  EXPECT((*(global const Record *)&odd->bytes[in[1]]).value, 2 << 16);
}
