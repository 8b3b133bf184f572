// A sum that wraps, and then one that saturates.

// Run: --kernel undone --global 2 a=-2147483648,9 b=1,4 --print a
// Expect: 2147483647 9
kernel void undone(global int *a, global const int *b) {
  int i = get_global_id(0);
  a[i] = add_sat(as_int((uint)a[i] - (uint)b[i]), b[i]);
}

// Run: --kernel continued --global 2 a=2147483647,2147483640 --print a
// Expect: -2147483637 2147483647
kernel void continued(global int *a) {
  int i = get_global_id(0);
  a[i] = add_sat(as_int((uint)a[i] + 5), 7);
}
