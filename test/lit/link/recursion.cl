// Recursion that stays is an error, at every level.
// RUN: %clj-ptx -verify=direct -DCALL='gcd(p[0], p[1])' %s -o %t.ptx
// RUN: %clj-ptx -verify=mutual -DCALL='even(p[0])' -O0 %s -o %t.ptx
// RUN: %clj-ptx -verify=endless -DCALL='endless(1)' %s -o %t.ptx
// RUN: %clj-ptx -verify=wide -DCALL='wide(p[0], 40)' %s -o %t.ptx
// RUN: %clj-ptx -verify=kernel -DCALL='(k(p + 1), 0)' %s -o %t.ptx

// A function that no kernel reaches may be recursive, and another object may end its recursion.
// RUN: %clj-ptx -c %s -o %t.bc
// RUN: %clj-ptx -O0 -g -DELSEWHERE -DCALL='wide(p[0], 2)' %s %t.bc -o - | FileCheck %s
// RUN: not %clj-ptx -DELSEWHERE -DCALL='wide(p[0], p[1])' %s %t.bc -o - 2>&1 | FileCheck %s --check-prefix=OBJECT
// CHECK-NOT: call.uni
// CHECK: .entry k(
// CHECK-NOT: call.uni
// OBJECT: .bc: error: recursive call to 'wide'; OpenCL C does not allow recursion

int wide(int x, int n);

#ifndef ELSEWHERE
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; } // direct-error {{recursive call to 'gcd'}}

int odd(int n);
int even(int n) { return n == 0 || odd(n - 1); }
int odd(int n) { return n != 0 && even(n - 1); } // mutual-error {{recursive call to 'even'}}

int endless(int n) { return endless(n + 1); } // endless-error {{recursive call to 'endless'}}

// wide-error@+1 {{recursive call to 'wide'}}
int wide(int x, int n) { return n ? wide(x + 1, n - 1) * wide(x ^ 5, n - 1) : x; }
#endif

#ifdef CALL
kernel void k(global int *p) { *p = CALL; } // kernel-error {{recursive call to 'k'}}
#endif
