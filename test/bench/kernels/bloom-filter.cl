// Membership tests in a Bloom filter, with 64-bit mixing and a modulus known only at run time.
//
// size: n = 8*1024*1024, small 256, checked 4096, cpu 512*1024
// launch: contains global n local 256
// in: keys ulong[n] uniform 0..9000000000000000
// in: filter uint[8192] uniform 0..4294967296
// out: matches uchar[n] zeros
// value: bits uint 262139
// value: hashes int 7

ulong mix64(ulong x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9UL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebUL;
  return x ^ (x >> 31);
}

__kernel void contains(__global const ulong *keys, __global const uint *filter,
                       __global uchar *matches, uint bits, int hashes) {
  size_t i = get_global_id(0);
  ulong h1 = mix64(keys[i]);
  ulong h2 = mix64(h1) | 1;

  uchar found = 0;
  for (int j = 0; j < hashes; j++) {
    uint bit = (h1 + j * h2) % bits;
    found += (filter[bit / 32] >> (bit % 32)) & 1;
  }
  matches[i] = found;
}
