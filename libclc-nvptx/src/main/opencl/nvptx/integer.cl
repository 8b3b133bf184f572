// Instructions that LLVM 20 does not select. Constants take the form that it can fold.
// add.sat and sub.sat stay unused: ptxas 13 regroups them with sums that wrap.

bool is_constant(uint) __asm("llvm.is.constant.i32");
int signed_sad(int, int, int) __asm("llvm.nvvm.sad.i");
uint unsigned_sad(uint, uint, uint) __asm("llvm.nvvm.sad.ui");

uint abs_diff(int x, int y) {
  return is_constant(x ^ y) ? (uint)max(x, y) - (uint)min(x, y) : signed_sad(x, y, 0);
}

uint abs_diff(uint x, uint y) {
  return is_constant(x ^ y) ? max(x, y) - min(x, y) : unsigned_sad(x, y, 0);
}

// LLVM's own expansion branches on zero.
uint ctz(uint x) {
  if (is_constant(x)) {
    return popcount(~x & (x - 1));
  }
  uint reversed;
  __asm("brev.b32 %0, %1;" : "=r"(reversed) : "r"(x));
  return clz(reversed);
}

int ctz(int x) { return ctz((uint)x); }
