// Repeated SHA-256 compression of one block for each work-item. The round constants are an argument.
//
// size: n = 1024*1024, small 64, checked 64, cpu 4096
// launch: sha256 global n local 64
// in: messages uint[16*n] uniform 0..4294967296
// in: k uint[64] uniform 0..4294967296
// out: digests uint[8*n] zeros
// value: repeats int 8

#define ROTR(x, n) rotate((x), 32u - (n))

void compress(uint *state, const uint *block, __constant uint *k) {
  uint w[64];
  for (int i = 0; i < 16; i++)
    w[i] = block[i];
  for (int i = 16; i < 64; i++) {
    uint s0 = ROTR(w[i - 15], 7) ^ ROTR(w[i - 15], 18) ^ (w[i - 15] >> 3);
    uint s1 = ROTR(w[i - 2], 17) ^ ROTR(w[i - 2], 19) ^ (w[i - 2] >> 10);
    w[i] = w[i - 16] + s0 + w[i - 7] + s1;
  }

  uint a = state[0], b = state[1], c = state[2], d = state[3];
  uint e = state[4], f = state[5], g = state[6], h = state[7];
  for (int i = 0; i < 64; i++) {
    uint t1 = h + (ROTR(e, 6) ^ ROTR(e, 11) ^ ROTR(e, 25)) + ((e & f) ^ (~e & g)) + k[i] + w[i];
    uint t2 = (ROTR(a, 2) ^ ROTR(a, 13) ^ ROTR(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = d + t1;
    d = c;
    c = b;
    b = a;
    a = t1 + t2;
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
  state[4] += e;
  state[5] += f;
  state[6] += g;
  state[7] += h;
}

__kernel void sha256(__global const uint *messages, __constant uint *k, __global uint *digests,
                     int repeats) {
  size_t id = get_global_id(0);
  uint state[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                   0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
  uint block[16];
  for (int i = 0; i < 16; i++)
    block[i] = messages[id * 16 + i];

  for (int r = 0; r < repeats; r++) {
    compress(state, block, k);
    for (int i = 0; i < 8; i++)
      block[i] = state[i];
  }

  for (int i = 0; i < 8; i++)
    digests[id * 8 + i] = state[i];
}
