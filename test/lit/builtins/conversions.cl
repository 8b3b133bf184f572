// One cvt rounds and saturates, and constants still fold.
// RUN: %clj-ptx %s -o - | FileCheck %s --implicit-check-not=call --implicit-check-not=setp

// CHECK-LABEL: pixel(
// CHECK-COUNT-4: cvt.rni.sat.u8.f32
uchar4 pixel(float4 x) { return convert_uchar4_sat_rte(x); }

// CHECK-LABEL: downwards(
// CHECK: cvt.rmi.sat.s32.f32
int downwards(float x) { return convert_int_sat_rtn(x); }

// Not cvt.sat, which ptxas gets wrong after negating the least int.
// CHECK-LABEL: narrowed(
// CHECK-DAG: max.s32
// CHECK-DAG: min.s32
short narrowed(int x) { return convert_short_sat(x); }

// CHECK-LABEL: directed(
// CHECK-DAG: cvt.rz.f32.u64
// CHECK-DAG: cvt.rp.f32.f64
float directed(ulong x, double y) { return convert_float_rtz(x) + convert_float_rtp(y); }

// CHECK-LABEL: to_half(
// CHECK: cvt.rm.f16.f32
void to_half(float x, global half *p) { vstore_half_rtn(x, 0, p); }

// CHECK-LABEL: folded(
// CHECK-NOT: cvt
// CHECK: 16777345
int folded(void) {
  return convert_uchar_sat(300.5f) + convert_char_sat(-1000) + (int)convert_float_rtp(16777217);
}
