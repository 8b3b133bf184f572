// Seed: 976416
// Options: -cl-std=CL2.0 -DCOLLECTIVES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define MIX1(x) h = h * 0x9e3779b97f4a7c15 + (ulong)(x)
#define MIX2(x) MIX1((x).s0), MIX1((x).s1)
#define MIX3(x) MIX2(x), MIX1((x).s2)
#define MIX4(x) MIX3(x), MIX1((x).s3)
#define MIX8(x) MIX4(x), MIX4((x).hi)
#define MIX16(x) MIX8(x), MIX8((x).hi)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define CONSTANT constant
#ifdef GENERIC
#define PRIVATE
#define GLOBAL
#define LOCAL
#define EITHER(T, c, a, b) (*((c) ? (T *)&(a) : (T *)&(b)))
#else
#define PRIVATE private
#define GLOBAL global
#define LOCAL local
#define EITHER(T, c, a, b) ((T)((c) ? (a) : (b)))
#endif
#ifdef COLLECTIVES
#define GROUP_SUM(x) MIX1(work_group_reduce_add(x))
#define SUB_GROUP_SCAN(x) MIX1(sub_group_scan_inclusive_add(x))
#else
#define SUM(x, from, to) { \
  uint sum = 0; terms[lid] = x; SYNC; for (int t = from; t < to; t++) sum += terms[t]; SYNC; MIX1(sum); }
#define GROUP_SUM(x) SUM(x, 0, get_local_size(0))
#define SUB_GROUP_SCAN(x) SUM(x, lid & -32, lid + 1)
#endif
#ifdef COPY
#define PASSED(x) passed_##x
#define RECEIVE(T, x) T x = passed_##x
#else
#define PASSED(x) x
#define RECEIVE(T, x)
#endif
#ifdef SINGLE_ENTRIES
#define ENTER(n, c) const bool skips_##n = c; top_##n: if (skips_##n && !n) goto middle_##n;
#else
#define ENTER(n, c) if (c) goto middle_##n; top_##n:;
#endif
#ifdef FOLD
#define FOLDED constant
#define LEAF(T, x) (x)
#else
#define FOLDED
#define LEAF(T, x) ((T)((x) - (T)zero))
#endif
// The program:
#pragma OPENCL FP_CONTRACT OFF
constant int table0_976416[] = {((int)(((int)0xffffff81))), ((int)(((int)0x7fffffff))), ((int)(((int)0x37526f16))), ((int)(((int)0x5b0d55b5))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x7fffffff))), ((int)(((int)0x11))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000)))};
constant int table2_976416[] = {((int)(((int)0x80000000))), ((int)(((int)0xa))), ((int)(((int)0xffffff00))), ((int)(((int)0xffffff7f))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0x0))), ((int)(((int)0xfc000001))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x10))), ((int)(((int)0xfffffffd))), ((int)(((int)0x6))), ((int)(((int)0x3ffff00)))};
constant int table3_976416[] = {((int)(((int)0xc6db4eeb))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0xab5f264b))), ((int)(((int)0x2a113224))), ((int)(((int)0x0))), ((int)(((int)0x0))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0x1))), ((int)(((int)0x80000000))), ((int)(((int)0xffff0000))), ((int)(((int)0x1))), ((int)(((int)0xffffffff))), ((int)(((int)0x10000))), ((int)(((int)0x0)))};
constant long table4_976416[] = {((long)(((long)0x7fff))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x3206bc5638f81d77))), ((long)(((long)0x8000000000000000))), ((long)(((long)0xffffffffffff0000))), ((long)(((long)0x2))), ((long)(((long)0x3fffffffff))), ((long)(((long)0xf6f8022f7401ed4f))), ((long)(((long)0x716b91ba27cfe1c))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x8bcd4512e58ac74f))), ((long)(((long)0x8))), ((long)(((long)0x10))), ((long)(((long)0x3bb53f67e543d8c0))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0xda4b02b6d8456787)))};
constant int table7_976416[] = {((int)(((int)0x5ce2403b))), ((int)(((int)0xa132db75))), ((int)(((int)0xffffbfff))), ((int)(((int)0x0))), ((int)(((int)0x1))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x0))), ((int)(((int)0x6))), ((int)(((int)0x1))), ((int)(((int)0x0))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x80000000)))};
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_976416(global ulong *sums, int arg1, long arg5, long arg6, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    float x8 = (isnan(as_float(table0_976416[turn])) ? NAN : as_float(table0_976416[turn]));
    float x9 = (isnan(as_float(arg1)) ? NAN : as_float(arg1));
    float x10 = as_float(((uint)(table2_976416[turn])) << 23);
    float x11 = as_float(((uint)(table3_976416[turn])) << 23);
    double x12 = ((double)((char)table4_976416[turn] * 0.25f));
    double x13 = as_double(((ulong)(arg5)) << 52);
    double x14 = as_double(((ulong)(arg6)) << 52);
    float x15 = ((float)((char)table7_976416[turn] * 0.25f));
    float v16 = ((float)(fma(((float)(convert_float_rte(convert_ulong_sat_rte(((float)(x9)))))), ((float)(((float)(x9)) >= ((float)(x12)) ? ((float)(x12)) : ((float)(x12)))), ((float)(copysign(((float)(fdim(((float)(x12)), ((float)(x9))))), isnan(((float)(fma(-((float)(x12)), ((float)(x9)), -((float)(x9)))))) ? 1 : ((float)(fma(-((float)(x12)), ((float)(x9)), -((float)(x9)))))))))));
    *(global uint *)(results + (own * 6 + 0) * 32) = isnan(v16) ? 1 : as_uint(v16);
    float v17 = ((float)(-((float)(((float)(((float)(-0.0f)) == ((float)(x8)) ? ((float)(x11)) : ((float)(-0.0f)))) < ((float)(((float)(x9)) - ((float)(x9)))) ? ((float)(isfinite(((float)(x9))))) : ((float)(convert_float_rtp(((float)(x11)))))))));
    MIX1(isnan(v17) ? 1 : as_uint(v17));
    float v18 = ((float)(fabs(((float)(convert_float_rtz(convert_uchar_sat_rte(((float)(x8)))))))));
    MIX1(isnan(v18) ? 1 : as_uint(v18));
    float v19 = ((float)(((float)(v16)) < ((float)(convert_float_rtn(((float)(isinf(((float)(v16))) ? ((float)(3)) : ((float)(v16))))))) ? ((float)(v16)) : ((float)(convert_float_rtn(((float)(isinf(((float)(v16))) ? ((float)(3)) : ((float)(v16)))))))));
    MIX1(isnan(v19) ? 1 : as_uint(v19));
    double v20 = ((double)(sqrt(((double)(x9)))));
    *(global ulong *)(results + (own * 6 + 1) * 32) = isnan(v20) ? 1 : as_ulong(v20);
    float v21 = ((float)(fabs(((float)(isinf(((float)(x10))))))));
    MIX1(isnan(v21) ? 1 : as_uint(v21));
    double v22 = ((double)(isinf(((double)(convert_double_rtn(((double)(3)))))) ? ((double)(fdim(((double)(x10)), ((double)(0.0f))))) : ((double)(x10))));
    MIX1(isnan(v22) ? 1 : as_ulong(v22));
    float v23 = ((float)(fabs(((float)(x8)))));
    MIX1(isnan(v23) ? 1 : as_uint(v23));
    float v24 = ((float)(-((float)(convert_float_rtp(convert_char_sat_rtp(((float)(x13))))))));
    *(global uint *)(results + (own * 6 + 2) * 32) = isnan(v24) ? 1 : as_uint(v24);
    double v25 = ((double)(fmin(fmax(((double)(x8)), 0), 1) + 0));
    MIX1(isnan(v25) ? 1 : as_ulong(v25));
    float v26 = ((float)(((float)(((float)(3)) - ((float)(-1)))) >= ((float)(convert_float_rtz(((double)(x15))))) ? ((float)(((float)(3)) - ((float)(-1)))) : ((float)(convert_float_rtz(((double)(x15)))))));
    MIX1(isnan(v26) ? 1 : as_uint(v26));
    float v27 = ((float)(-((float)(x14))));
    MIX1(isnan(v27) ? 1 : as_uint(v27));
    float v28 = ((float)(((float)(x14)) != ((float)(0.0f))));
    *(global uint *)(results + (own * 6 + 3) * 32) = isnan(v28) ? 1 : as_uint(v28);
    float v29 = ((float)(((float)(fmin(fmax(((float)(0.5f)), 0), 1) + 0)) + ((float)(-((float)(x10))))));
    MIX1(isnan(v29) ? 1 : as_uint(v29));
    float v30 = ((float)(convert_float_rtp(((float)(((float)(convert_float_rtz(convert_char_sat_rte(((float)(FLT_MAX)))))) < ((float)(convert_float_rtn(convert_int_sat(((float)(x12)))))) ? ((float)(convert_float_rtz(convert_char_sat_rte(((float)(FLT_MAX)))))) : ((float)(convert_float_rtn(convert_int_sat(((float)(x12)))))))))));
    MIX1(isnan(v30) ? 1 : as_uint(v30));
    double v31 = ((double)(trunc(((double)(sqrt(((double)(convert_double_rte(((double)(v28)))))))))));
    MIX1(isnan(v31) ? 1 : as_ulong(v31));
    double v32 = ((double)(((double)(v30)) == ((double)(-((double)(fmin(fmax(((double)(-1)), 0), 1) + 0)))) ? ((double)(fma(-((double)(x8)), ((double)(1)), -((double)(x10))))) : ((double)(v30))));
    *(global ulong *)(results + (own * 6 + 4) * 32) = isnan(v32) ? 1 : as_ulong(v32);
    double v33 = ((double)(sqrt(((double)(floor(((double)(x8))))))));
    MIX1(isnan(v33) ? 1 : as_ulong(v33));
    float v34 = ((float)(-((float)(x11))));
    MIX1(isnan(v34) ? 1 : as_uint(v34));
    float v35 = ((float)(((float)(((float)(1)) < ((float)(x8)) ? ((float)(1)) : ((float)(x8)))) == ((float)(x8)) ? ((float)(x8)) : ((float)(((float)(1)) < ((float)(x8)) ? ((float)(1)) : ((float)(x8))))));
    MIX1(isnan(v35) ? 1 : as_uint(v35));
    double v36 = ((double)(round(((double)(((double)(x11)) / ((double)(x11)))))));
    *(global ulong *)(results + (own * 6 + 5) * 32) = isnan(v36) ? 1 : as_ulong(v36);
    float v37 = ((float)(fmin(fmax(((float)(fabs(((float)(isfinite(((float)(x11))) ? ((float)(v30)) : ((float)(x11))))))), 0), 1) + 0));
    MIX1(isnan(v37) ? 1 : as_uint(v37));
    float v38 = ((float)(convert_float_rtp(convert_ulong_sat(((float)(x8))))));
    MIX1(isnan(v38) ? 1 : as_uint(v38));
    float v39 = ((float)(ceil(((float)(isunordered(((float)(1)), ((float)(v16))) ? ((float)(v16)) : ((float)(v16)))))));
    MIX1(isnan(v39) ? 1 : as_uint(v39));
  }
  sums[gid] = h;
}
