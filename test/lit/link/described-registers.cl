// ptxas may overwrite a register that holds a described variable, so only those in memory have a place.
// RUN: %clj-ptx -arch=sm_90 -g %s -o - | FileCheck %s --implicit-check-not=debug_loc
// RUN: %clj-ptx -arch=sm_90 -g -O0 %s -o - | FileCheck %s --check-prefix=UNOPTIMIZED --implicit-check-not=debug_loc

// CHECK: .section .debug_info
// UNOPTIMIZED: .b64 __local_depot0
kernel void sums(global int *x, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) sum += x[i];
  x[0] = sum;
}
