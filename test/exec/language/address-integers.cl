// An address that is cast to a 64-bit integer may initialise a static variable.
constant int primes[] = {2, 3, 5, 7};
constant int other = 11;

constant size_t second = (size_t)primes + 4;
constant long third = 12 + (long)primes - sizeof(int);
constant size_t fourth = second + 8;
constant int *constant last = (constant int *)((uintptr_t)primes + 12);
constant int span = (size_t)&primes[3] - (size_t)primes;

// Run: --kernel scalars --global 1 out=zeros:5 --print out
// Expect: 3 5 7 7 12
kernel void scalars(global int *out) {
  out[0] = *(constant int *)second;
  out[1] = *(constant int *)third;
  out[2] = *(constant int *)fourth;
  out[3] = *last;
  out[4] = span;
}

constant struct {
  int factor;
  size_t address;
} terms[] = {{1, (size_t)primes}, {10, (size_t)&other}, {1000, 1 ? (size_t)&primes[2] : 0}, {0, 0}};

// No variable may have the address 0, at which the constant bank starts.
// Run: --kernel until_zero --global 1 first=0 out=zeros:1 --print out
// Expect: 5112
kernel void until_zero(int first, global int *out) {
  for (int i = first; terms[i].address; i++) {
    *out += terms[i].factor * *(constant int *)terms[i].address;
  }
}

global int counts[] = {20, 30};
global ulong cursor = (ulong)counts + 4;
global ulong generic_cursor = (ulong)(int *)counts;

// Run: --kernel writable --global 1 out=zeros:3 --print out
// Expect: 30 20 20
kernel void writable(global int *out) {
  out[0] = *(global int *)cursor;
  cursor -= 4;
  out[1] = *(global int *)cursor;
  out[2] = *(int *)generic_cursor;
}
