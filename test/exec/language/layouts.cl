// The pragmas and attributes that decide a layout, in their rarer places. The values are clang's.
#include "expect.h"

#pragma pack(push, outer, 1)
struct Labelled { char c; int i; };
#pragma pack(push, 0x2)
struct Hexadecimal { char c; int i; };
#pragma pack(pop, absent)
struct Unchanged { char c; int i; };
#pragma pack(pop, outer)
struct Restored { char c; int i; };
#pragma pack(2)
#pragma pack(push, 0)
struct Lifted { char c; int i; };
#pragma pack(pop)
struct EndsInside {
  char c;
  int i;
#pragma pack()
};

struct __attribute__((packed)) Packed;
struct Packed { char c; int words[2]; struct Restored parts[1]; };
struct __attribute__((aligned(32))) Aligned;
struct Aligned { char c; };
enum __attribute__((aligned(8))) Spaced { SPACED };
struct Vectors { char c; float v __attribute__((ext_vector_type(4))); };
typedef float __attribute__((ext_vector_type(2))) Pair, Pairs[3];

// Run: --kernel sizes --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 12 0 0
TEST(sizes) {
  EXPECT(sizeof(struct Labelled), 5);
  EXPECT(sizeof(struct Hexadecimal), 6);
  EXPECT(sizeof(struct Unchanged), 6);
  EXPECT(sizeof(struct Restored), 8);
  EXPECT(sizeof(struct Lifted), 8);
  EXPECT(sizeof(struct EndsInside), 6);
  EXPECT(sizeof(struct Packed), 17);
  EXPECT(sizeof(struct Aligned), 32);
  EXPECT(sizeof(struct { char c; enum Spaced e; }), 16);
  EXPECT(sizeof(struct Vectors), 32);
  EXPECT(sizeof(Pairs), 24);
  EXPECT(sizeof(short __attribute__((ext_vector_type(8)))), 16);
}

// Run: --kernel misaligned --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 5 0 0
TEST(misaligned) {
  // The bytes are 0 0 0 0, 1 0 0 0, 2 0 0 0 and so on.
  global const struct Packed *p = (global const struct Packed *)in;
  EXPECT(*p->words, 1 << 24);
  EXPECT(*(p->words + in[1]), 2 << 24);
  EXPECT(p->parts->i, 4 << 24);
  EXPECT((&p->words[0])[in[1]], 2 << 24);
  EXPECT(*(global const uint *)&p->words[1], 2 << 24);
}
