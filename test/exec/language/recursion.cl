// Recursion that constant arguments end.
#include "expect.h"

uint power(uint x, int n) { return n == 0 ? 1 : x * power(x, n - 1); }
uint fibonacci(uint one, int n) { return n < 2 ? one : fibonacci(one, n - 1) + fibonacci(one, n - 2); }
uint sum(global const int *p, int n) { return n == 0 ? 0 : p[n - 1] + sum(p, n - 1); }

uint down(uint x, int n);
uint up(uint x, int n) { return n == 0 ? x : down(2 * x, n - 1); }
__attribute__((noinline)) uint down(uint x, int n) { return n == 0 ? x : up(x - 1, n - 1); }

__attribute__((noinline)) uint passes_on(uint x, int n) { return power(x, n + 1); }

int halved(int n) { return n / 2; }
uint largest(global const int *p, int n) {
  return n == 1 ? *p : max(largest(p, halved(n)), largest(p + halved(n), n - halved(n)));
}
uint clamped(uint x, int n) { return n == 0 ? x : clamped(x + 1, min(n - 1, 3)); }

// Run: --kernel arguments --global 1 report=zeros:3 in=iota:256 --print report
// Expect: 7 0 0
TEST(arguments) {
  EXPECT(power(in[3], 5), 243);
  EXPECT(fibonacci(in[1], 10), 89);
  EXPECT(sum(in, 100), 4950);
  EXPECT(up(in[5], 5), 34);
  EXPECT(passes_on(in[2], 3), 16);
  EXPECT(largest(in + 2, 11), 12);
  EXPECT(clamped(in[1], 50), 5);
}

typedef struct {
  uint total;
  int left;
} State;

State stepped(State s) {
  if (s.left == 0) return s;
  s.total += s.left--;
  return stepped(s);
}

void count_down(uint *x, int *left) {
  if ((*left)-- == 0) return;
  *x *= 2;
  count_down(x, left);
}

constant int parents[] = {0, 0, 1, 1, 3};
uint depth(uint x, int node) { return node == 0 ? x : depth(x + 1, parents[node]); }

// Each call has its own array.
uint framed(uint i, int n) {
  uint mine[3] = {n, n, n};
  mine[i] = 10 * n;
  return (n == 0 ? 0 : framed(i, n - 1)) + mine[i] + mine[i + 1];
}

// Run: --kernel memory --global 1 report=zeros:3 in=iota:256 --print report
// Expect: 4 0 0
TEST(memory) {
  EXPECT(stepped((State){in[7], 6}).total, 28);
  uint x = in[3];
  int left = 6;
  count_down(&x, &left);
  EXPECT(x, 192);
  EXPECT(depth(in[10], 4), 13);
  EXPECT(framed(in[1], 3), 66);
}

uint subsets(uint one, int n) {
  uint count = one;
  for (int i = 0; i < n; i++) count += subsets(one, i);
  return count;
}

// Run: --kernel loops --global 1 report=zeros:3 in=iota:256 --print report
// Expect: 4 0 0
TEST(loops) {
  uint powers = 0, squares = 0;
  for (int i = 0; i < 5; i++) powers += power(in[2], i);
  EXPECT(powers, 31);
  EXPECT(subsets(in[1], 4), 16);
  for (uint i = 0; i < in[4]; i++) squares += power(in[i], 2);
  EXPECT(squares, 14);
  uint last = 0, before = 0;
  for (int i = 0; in[1] && i < 40; i += 2) {
    if (in[i] == 36) break;
    before = last;
    if (in[i] % 3 != 0) last = power(in[2], i % 7);
  }
  EXPECT(before * 100 + last, 1664);
}

void reduce(local uint *slots, uint width) {
  barrier(CLK_LOCAL_MEM_FENCE);
  if (width == 0) return;
  if (get_local_id(0) < width) slots[get_local_id(0)] += slots[get_local_id(0) + width];
  reduce(slots, width / 2);
}

// Run: --kernel barriers --global 8 --local 8 out=iota:8 --print out
// Expect: 28 28 28 28 28 28 28 28
kernel void barriers(global uint *out) {
  local uint slots[8];
  slots[get_local_id(0)] = out[get_local_id(0)];
  reduce(slots, 4);
  out[get_local_id(0)] = slots[0];
}
