// Names that PTX, ptxas or the back end reserve or forbid. ptxas judges the output.
// RUN: %clj-ptx -cl-std=CL2.0 %s -o - | FileCheck %s
// RUN: %clj-ptx -cl-std=CL2.0 -O0 -g %s -o - | FileCheck %s
// RUN: %clj-ptx -cl-std=CL2.0 --abi=cuda %s -o - | FileCheck %s
// RUN: not %clj-ptx -cl-std=CL2.0 -DCLASH %s -o - 2>&1 | FileCheck %s --check-prefix=CLASH

#define FUNCTION(name) __attribute__((noinline)) int name(int x) { int a[2] = {x, 1}; return a[x]; }
FUNCTION(_) FUNCTION($) FUNCTION(naïve) FUNCTION(function_name) FUNCTION(vprintf) FUNCTION(retval0)
FUNCTION(__nvvm_reflect)
global int WARP_SZ, param0, k_param_0, __local_depot0, __local_depot_of_mine, __nv_reservedSMEM_x;

// CHECK: .entry k(
kernel void k(global int *o) {
  o[0] = _(o[0]) + $(o[1]) + naïve(o[2]) + function_name(o[3]) + vprintf(o[4]) + retval0(o[5]);
  o[1] = WARP_SZ++ + param0++ + k_param_0++ + __local_depot0++ + __local_depot_of_mine++;
  o[2] = __nvvm_reflect(o[6]);
  printf("%d", __nv_reservedSMEM_x++);
}

// Words of the instruction set are not reserved.
// CHECK: .entry add(
kernel void add(global int *o) { ++*o; }

// A kernel gets the name that its description gives, even if a function has that name.
// CHECK: .entry param1$(
FUNCTION(param1$)
kernel void param1(global int *o) { *o = param1$(*o); }

#ifdef CLASH
// CLASH: names.cl:[[@LINE+1]]:{{.*}} error: 'param2' and 'param2$' would have the same name in PTX
kernel void param2(global int *o) { *o = 1; }
kernel void param2$(global int *o) { *o = 2; }
#endif
