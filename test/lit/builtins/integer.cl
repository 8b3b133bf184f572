// Integer built-ins become the GPU's own instructions.
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_90 --ptx-version=8.0 %s -o - | FileCheck %s --implicit-check-not=call
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_50 %s -o - | FileCheck %s --check-prefix=OLD

// CHECK-LABEL: signed_min(
// CHECK: min.s32
int signed_min(int a, int b) { return min(a, b); }

// CHECK-LABEL: unsigned_max(
// CHECK: max.u64
ulong unsigned_max(ulong a, ulong b) { return max(a, b); }

// CHECK-LABEL: packed_max(
// CHECK-COUNT-2: max.s16x2
short4 packed_max(short4 a, short b) { return max(a, b); }

// CHECK-LABEL: high_32(
// CHECK: mul.hi.u32
uint high_32(uint a, uint b) { return mul_hi(a, b); }

// CHECK-LABEL: high_64(
// CHECK: mul.hi.s64
long high_64(long a, long b) { return mul_hi(a, b); }

// CHECK-LABEL: bits(
// CHECK-DAG: popc.b32
// CHECK-DAG: clz.b32
// CHECK-DAG: shf.l.wrap.b32
// CHECK-DAG: sad.s32
uint bits(uint a, uint b) { return popcount(a) + clz(b) + rotate(a, b) + abs((int)a); }

// CHECK-LABEL: differences(
// CHECK-DAG: sad.u32
// CHECK-DAG: brev.b32
// CHECK-NOT: bra
int differences(uint a, uint b) { return abs_diff(a, b) - ctz(a); }

// CHECK-LABEL: saturated(
// CHECK-NOT: {{\.sat|bra}}
// CHECK: ret;
int saturated(int a, int b) { return sub_sat(add_sat(a + 5, 7), b); }

// CHECK-LABEL: narrow_product(
// CHECK: mad.lo.s32
int narrow_product(int a, int b, int c) { return mad24(a, b, c); }

// CHECK-LABEL: permute(
// CHECK: prmt.b32
// CHECK-NOT: .local
uchar4 permute(uchar4 a, uchar4 b, uchar4 mask) { return shuffle2(a, b, mask); }

// CHECK-LABEL: byte_products(
// CHECK: dp4a.u32.s32
// OLD-LABEL: byte_products(
// OLD-NOT: dp4a
int byte_products(uchar4 a, char4 b) { return dot(a, b); }

// CHECK-LABEL: folded(
// CHECK: mov.b32 [[R:%r[0-9]+]], 36;
// CHECK: st.param.b32 [func_retval0], [[R]];
int folded(void) { return mul_hi(1L << 62, 16L) + rotate(1, 36) + clz(0xffff); }
