// Non-uniform arithmetic, clustered reductions and rotation, against loops over the active lanes.
// A work-group has one full sub-group and one of six work-items.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define APPLY_add(a, b) (a + b)
#define APPLY_mul(a, b) (a * b)
#define APPLY_min(a, b) min(a, b)
#define APPLY_max(a, b) max(a, b)
#define APPLY_and(a, b) (a & b)
#define APPLY_or(a, b) (a | b)
#define APPLY_xor(a, b) (a ^ b)
#define APPLY_logical_and(a, b) (a && b)
#define APPLY_logical_or(a, b) (a || b)
#define APPLY_logical_xor(a, b) (!a != !b)

// Counts a mistake unless `call` combines the active lanes from `begin` up to `end`.
#define COMPARE(T, OPERATION, identity, VALUE, call, begin, end)           \
  {                                                                        \
    T expected = identity;                                                 \
    for (int other = begin; other < end; other++) {                        \
      if (present >> other & 1) {                                          \
        expected = APPLY_##OPERATION(expected, (T)VALUE(other));           \
      }                                                                    \
    }                                                                      \
    mistakes += call != expected;                                          \
  }

#define CHECK(T, OP, identity, VALUE)                                                               \
  {                                                                                                 \
    T x = VALUE(lane);                                                                              \
    COMPARE(T, OP, identity, VALUE, sub_group_non_uniform_reduce_##OP(x), 0, 32)                    \
    COMPARE(T, OP, identity, VALUE, sub_group_non_uniform_scan_inclusive_##OP(x), 0, lane + 1)      \
    COMPARE(T, OP, identity, VALUE, sub_group_non_uniform_scan_exclusive_##OP(x), 0, lane)          \
    COMPARE(T, OP, identity, VALUE, sub_group_clustered_reduce_##OP(x, 4), lane & ~3, (lane | 3) + 1) \
  }

#define SCATTERED(lane) ((lane + 1) * 0x9e3779b97f4a7c15UL | 1)
#define SMALL(lane) (lane * 7 % 11 - 5)
#define RARELY_ZERO(lane) (lane % 7 == 5 ? 0 : lane + 2)

// Run: --kernel arithmetic --global 38 --local 38 out=zeros:2 active=0xffffffff --print out
// Expect: 38 0
// Run: --kernel arithmetic --global 38 --local 38 out=zeros:2 active=0xd0f2a52c --print out
// Expect: 18 0
// Run: --kernel arithmetic --global 38 --local 38 out=zeros:2 active=0x80000000 --print out
// Expect: 1 0
kernel void arithmetic(global int *out, uint active) {
  int lane = get_sub_group_local_id();
  uint present = active & (0xffffffff >> (32 - get_sub_group_size()));
  if (active >> lane & 1) {
    int mistakes = 0;
    CHECK(half, add, 0, SMALL)
    CHECK(ulong, mul, 1, SCATTERED)
    CHECK(char, min, CHAR_MAX, SCATTERED)
    CHECK(double, max, -INFINITY, SMALL)
    CHECK(short, and, -1, SCATTERED)
    CHECK(uint, xor, 0, SCATTERED)
    CHECK(int, logical_and, 1, RARELY_ZERO)
    CHECK(int, logical_xor, 0, RARELY_ZERO)
    atomic_inc(out);
    atomic_add(out + 1, mistakes);
  }
}

// Run: --kernel rotations --global 32 --local 32 out=zeros:4 --print out
// Expect: 1 27 25 30
kernel void rotations(global long *out) {
  long lane = get_sub_group_local_id();
  long4 got = (long4)(sub_group_rotate(lane, 3), sub_group_rotate((float)lane, -35),
                      sub_group_clustered_rotate((uchar)lane, 3, 8),
                      sub_group_clustered_rotate(lane, 5, 1));
  if (lane == 30) {
    vstore4(got, 0, out);
  }
}
