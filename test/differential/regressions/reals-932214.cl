// Seed: 932214
// Options: -O3 -cl-strict-aliasing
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
constant int table3_932214[] = {((int)(((int)0xf6f1ace8))), ((int)(((int)0xffff0000))), ((int)(((int)0x4b3b8173))), ((int)(((int)0xff0000))), ((int)(((int)0x80000000))), ((int)(((int)0xff000000))), ((int)(((int)0xffff0000))), ((int)(((int)0x0))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0x5))), ((int)(((int)0x20000000))), ((int)(((int)0xe))), ((int)(((int)0x80000000))), ((int)(((int)0x3ffffff))), ((int)(((int)0xb4a2117c)))};
constant int table6_932214[] = {((int)(((int)0xffffffff))), ((int)(((int)0x4))), ((int)(((int)0x34e0ad4c))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0xffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0x7))), ((int)(((int)0xb177633f))), ((int)(((int)0xa5e9312))), ((int)(((int)0x80000000))), ((int)(((int)0x40))), ((int)(((int)0x6))), ((int)(((int)0x23cc2fd3))), ((int)(((int)0x4))), ((int)(((int)0x0)))};
constant int table7_932214[] = {((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x80000000))), ((int)(((int)0x7fffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x5779626b))), ((int)(((int)0xfffffff1))), ((int)(((int)0x4957a7cf))), ((int)(((int)0xffffffff))), ((int)(((int)0xf5fc70ea))), ((int)(((int)0xffff0000))), ((int)(((int)0x7ff))), ((int)(((int)0xffffff81))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000)))};
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_932214(global ulong *sums, long arg0, long arg1, long arg2, int arg4, long arg5, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    double x8 = ((double)(arg0));
    double x9 = as_double(((ulong)(arg1)) << 52);
    double x10 = as_double(((ulong)(arg2)) << 52);
    float x11 = (isnan(as_float(table3_932214[turn])) ? NAN : as_float(table3_932214[turn]));
    float x12 = ((float)(arg4));
    double x13 = (isnan(as_double(arg5)) ? NAN : as_double(arg5));
    float x14 = ((float)(table6_932214[turn]));
    float x15 = as_float(((uint)(table7_932214[turn])) << 23);
    float v16 = ((float)(((float)(x10)) >= ((float)(x13))));
    *(global uint *)(results + (own * 6 + 0) * 32) = isnan(v16) ? 1 : as_uint(v16);
    double v17 = ((double)(copysign(((double)(v16)), isnan(((double)(x15))) ? 1 : ((double)(x15)))));
    MIX1(isnan(v17) ? 1 : as_ulong(v17));
    double v18 = ((double)(fmax(((double)(floor(((double)(x15))))), ((double)(fdim(((double)(x15)), ((double)(fmin(fmax(((double)(v17)), 0), 1) + 0)))))) + 0));
    MIX1(isnan(v18) ? 1 : as_ulong(v18));
    float v19 = ((float)(fma(((float)(((float)(x10)) * ((float)(x8)))), ((float)(fma(((float)(x8)), ((float)(3)), ((float)(FLT_MIN))))), ((float)(-((float)(fma(((float)(x8)), ((float)(x10)), ((float)(x10))))))))));
    MIX1(isnan(v19) ? 1 : as_uint(v19));
    float v20 = ((float)(fmin(((float)(fma(((float)(x13)), ((float)(x13)), ((float)(x13))))), ((float)(((float)(x13)) - ((float)(x13))))) + 0));
    *(global uint *)(results + (own * 6 + 1) * 32) = isnan(v20) ? 1 : as_uint(v20);
    float v21 = ((float)(((float)(-((float)(v17)))) < 0 ? -((float)(-((float)(v17)))) : ((float)(-((float)(v17))))));
    MIX1(isnan(v21) ? 1 : as_uint(v21));
    float v22 = ((float)(((float)(((float)(x8)) - ((float)(x8)))) + ((float)(-((float)(fdim(((float)(x12)), ((float)(-4)))))))));
    MIX1(isnan(v22) ? 1 : as_uint(v22));
    float v23 = ((float)(-((float)(((float)(ceil(((float)(x10))))) < 0 ? -((float)(ceil(((float)(x10))))) : ((float)(ceil(((float)(x10)))))))));
    MIX1(isnan(v23) ? 1 : as_uint(v23));
    double v24 = ((double)(fma(-((double)(v17)), ((double)(v17)), -((double)(convert_double_rtn(convert_short_sat_rtz(((double)(fmax(((double)(v17)), ((double)(x9))) + 0)))))))));
    *(global ulong *)(results + (own * 6 + 2) * 32) = isnan(v24) ? 1 : as_ulong(v24);
    double v25 = ((double)(fma(((double)(x13)), ((double)(sqrt(((double)(x13))))), ((double)(((double)(-1)) == ((double)(x13)) ? ((double)(v22)) : ((double)(-1)))))));
    MIX1(isnan(v25) ? 1 : as_ulong(v25));
    float v26 = ((float)(((float)(isinf(((float)(((float)(3)) + ((float)(x14))))))) * ((float)(x11))));
    MIX1(isnan(v26) ? 1 : as_uint(v26));
    float v27 = ((float)(convert_float(convert_long_sat(((float)(x13))))));
    MIX1(isnan(v27) ? 1 : as_uint(v27));
    float v28 = ((float)(((float)(((float)(convert_float_rtn(((float)(x15))))) < ((float)(convert_float_rtp(convert_ulong_sat_rte(((float)(-4)))))) ? ((float)(convert_float_rtn(((float)(x15))))) : ((float)(convert_float_rtp(convert_ulong_sat_rte(((float)(-4)))))))) < ((float)(((float)(v22)) - ((float)(fma(((float)(v16)), ((float)(x15)), ((float)(x15))))))) ? ((float)(((float)(convert_float_rtn(((float)(x15))))) < ((float)(convert_float_rtp(convert_ulong_sat_rte(((float)(-4)))))) ? ((float)(convert_float_rtn(((float)(x15))))) : ((float)(convert_float_rtp(convert_ulong_sat_rte(((float)(-4)))))))) : ((float)(((float)(v22)) - ((float)(fma(((float)(v16)), ((float)(x15)), ((float)(x15)))))))));
    *(global uint *)(results + (own * 6 + 3) * 32) = isnan(v28) ? 1 : as_uint(v28);
    double v29 = ((double)(convert_double_rtz(convert_long_sat_rtn(((double)(((double)(isnormal(((double)(copysign(((double)(x12)), isnan(((double)(x14))) ? 1 : ((double)(x14)))))) ? ((double)(((double)(x12)) * ((double)(x14)))) : ((double)(0.1)))) == ((double)(((double)(((double)(FLT_MIN)) + ((double)(x12)))) >= ((double)(round(((double)(x14))))) ? ((double)(((double)(FLT_MIN)) + ((double)(x12)))) : ((double)(round(((double)(x14))))))) ? ((double)(((double)(((double)(FLT_MIN)) != ((double)(x14)))) + ((double)(x12)))) : ((double)(isnormal(((double)(copysign(((double)(x12)), isnan(((double)(x14))) ? 1 : ((double)(x14)))))) ? ((double)(((double)(x12)) * ((double)(x14)))) : ((double)(0.1))))))))));
    MIX1(isnan(v29) ? 1 : as_ulong(v29));
    float v30 = ((float)(((float)(islessgreater(((float)(x9)), ((float)(x15))))) + ((float)(convert_float_rte(convert_int_sat_rtz(((float)(x15))))))));
    MIX1(isnan(v30) ? 1 : as_uint(v30));
    double v31 = ((double)(((double)(x14)) / ((double)(x14))));
    MIX1(isnan(v31) ? 1 : as_ulong(v31));
    double v32 = ((double)(convert_double(convert_ushort_sat_rte(((double)(convert_double(convert_char_sat(((double)(sqrt(((double)(v16)))))))))))));
    *(global ulong *)(results + (own * 6 + 4) * 32) = isnan(v32) ? 1 : as_ulong(v32);
    float v33 = ((float)(fma(((float)(((float)(x9)) >= ((float)(floor(((float)(-((float)(0.0f))))))) ? ((float)(x9)) : ((float)(floor(((float)(-((float)(0.0f))))))))), ((float)(v16)), ((float)(isfinite(((float)(v16))) ? ((float)(v16)) : ((float)(x9)))))));
    MIX1(isnan(v33) ? 1 : as_uint(v33));
    float v34 = ((float)(convert_float_rte(((double)(((double)(x11)) < ((double)(fdim(((double)(x8)), ((double)(x8))))) ? ((double)(x11)) : ((double)(fdim(((double)(x8)), ((double)(x8))))))))));
    MIX1(isnan(v34) ? 1 : as_uint(v34));
    double v35 = ((double)(convert_double(convert_ushort_sat_rtz(((double)(fmax(((double)(fdim(((double)(x13)), ((double)(x13))))), ((double)(x14))) + 0))))));
    MIX1(isnan(v35) ? 1 : as_ulong(v35));
    double v36 = ((double)(convert_double_rte(convert_uint_sat(((double)(fdim(((double)(x12)), ((double)(x12)))))))));
    *(global ulong *)(results + (own * 6 + 5) * 32) = isnan(v36) ? 1 : as_ulong(v36);
    float v37 = ((float)(fabs(((float)(x9)))));
    MIX1(isnan(v37) ? 1 : as_uint(v37));
    float v38 = ((float)(convert_float_rtp(convert_char_sat_rte(((float)(v16))))));
    MIX1(isnan(v38) ? 1 : as_uint(v38));
    float v39 = ((float)(fma(((float)(x11)), ((float)(v16)), ((float)(x9)))));
    MIX1(isnan(v39) ? 1 : as_uint(v39));
  }
  sums[gid] = h;
}
