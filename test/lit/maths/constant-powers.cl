// Whole powers fold to their exact values, in both forms of the library.
// RUN: %clj-ptx -arch=sm_90 %s -o - | FileCheck %s --implicit-check-not=approx
// RUN: %clj-ptx -arch=sm_75 %s -o - | FileCheck %s --implicit-check-not=approx

// CHECK: {{[ ,]}}28;
kernel void exact(global int *count) {
  int hits = 0;
  float decade = 1;
#pragma unroll
  for (int n = 0; n <= 7; n++, decade *= 10) {
    hits += (exp10((float)n) == decade) + (pow(10.0f, (float)n) == decade);
    hits += powr(10.0f, (float)n) == decade;
  }
  hits += (pow(2.0f, 24.0f) == 16777216) + (pow(3.0f, 15.0f) == 14348907);
  *count = hits + (pow(3.0, 13.0) == 1594323) + (pown(-5.0, 15) == -30517578125);
}
