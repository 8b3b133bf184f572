// The upper half of a product, less a wider number whose lower half may be zero.

// Run: --kernel reduced --global 4 a=65536,65536,3,4294967295 b=0,1,4294967296,0 --print b
// Expect: 1 0 -4294967296 4294967294
kernel void reduced(global const uint *a, global long *b) {
  int i = get_global_id(0);
  b[i] = (long)mul_hi(a[i], a[i]) - b[i];
}

// Run: --kernel signed_reduced --global 2 a=-65536,3 b=0,4294967296 --print b
// Expect: 1 -4294967296
kernel void signed_reduced(global const int *a, global long *b) {
  int i = get_global_id(0);
  b[i] = (long)(uint)mul_hi(a[i], a[i]) - b[i];
}
