// The address of a struct parameter is compared without cvta.param, which needs sm_70 and PTX 7.7.
// RUN: %clj-ptx %s -arch=sm_80 -o - | FileCheck %s --implicit-check-not=cvta.param
// RUN: %clj-ptx %s -arch=sm_50 -o - | FileCheck %s --implicit-check-not=cvta.param

typedef struct { int values[4]; } Settings;

// CHECK: .entry k(
kernel void k(global int *out, Settings settings, int i) {
  private int *volatile other = 0;
  *out = settings.values[i] + (other == &settings.values[i]);
}
