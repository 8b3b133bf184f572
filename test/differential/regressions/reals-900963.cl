// Seed: 900963
// Options: -O1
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
constant int table0_900963[] = {((int)(((int)0x80000000))), ((int)(((int)0x7fffffff))), ((int)(((int)0x80000000))), ((int)(((int)0xf6e4a8e3))), ((int)(((int)0x59516f27))), ((int)(((int)0x0))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0x35938b1f))), ((int)(((int)0x7fffffff))), ((int)(((int)0x0))), ((int)(((int)0xfffeffff))), ((int)(((int)0x3a329c23))), ((int)(((int)0x991f261))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000)))};
constant long table2_900963[] = {((long)(((long)0xffffffffffffffff))), ((long)(((long)0x9))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x2f46ac45ac384b55))), ((long)(((long)0xb79ea1bf0dc1b60a))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x8000000000000000))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0x5f29effe15925b14))), ((long)(((long)0xfffffffffffffe01))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x66c15a2422a714b4)))};
constant int table4_900963[] = {((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0xffffffff))), ((int)(((int)0x7fff))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0x0))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x0))), ((int)(((int)0x9c9290df))), ((int)(((int)0xfe4aeb3c)))};
constant int table5_900963[] = {((int)(((int)0x7fffffff))), ((int)(((int)0xff000000))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0xe))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x10))), ((int)(((int)0xffffff00))), ((int)(((int)0xa3bcb3d2))), ((int)(((int)0x7fffffff))), ((int)(((int)0xffff0001))), ((int)(((int)0xffffffff))), ((int)(((int)0xffffffff)))};
constant long table7_900963[] = {((long)(((long)0x20000000000))), ((long)(((long)0xffff))), ((long)(((long)0x7fff))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0xfffffffffff00000))), ((long)(((long)0xfffffffffffffff))), ((long)(((long)0xfffffffffffffffe))), ((long)(((long)0x8000000000000000))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0xfffffffffffff))), ((long)(((long)0xdd476199251590b))), ((long)(((long)0xffffffff))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x8000000000000000)))};
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_900963(global ulong *sums, long arg1, long arg3, int arg6, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    float x8 = (isnan(as_float(table0_900963[turn])) ? NAN : as_float(table0_900963[turn]));
    double x9 = ((double)((char)arg1 * 0.25f));
    double x10 = ((double)(table2_900963[turn]));
    double x11 = as_double(((ulong)(arg3)) << 52);
    float x12 = ((float)((char)table4_900963[turn] * 0.25f));
    float x13 = ((float)(table5_900963[turn]));
    float x14 = as_float(((uint)(arg6)) << 23);
    double x15 = as_double(((ulong)(table7_900963[turn])) << 52);
    float v16 = ((float)(islessgreater(((float)(-((float)(x8)))), ((float)(x9))) ? ((float)(x15)) : ((float)(fma(((float)(x8)), ((float)(2)), ((float)(x8)))))));
    *(global uint *)(results + (own * 6 + 0) * 32) = isnan(v16) ? 1 : as_uint(v16);
    double v17 = ((double)(convert_double_rte(convert_long_sat_rtp(((double)(fdim(((double)(0.0f)), ((double)(convert_double(convert_ushort_sat_rtp(((double)(x12)))))))))))));
    MIX1(isnan(v17) ? 1 : as_ulong(v17));
    float v18 = ((float)(ceil(((float)(x10)))));
    MIX1(isnan(v18) ? 1 : as_uint(v18));
    double v19 = ((double)(((double)(x10)) >= ((double)(((double)(x11)) != ((double)(x11)) ? ((double)(0.0f)) : ((double)(x11)))) ? ((double)(x10)) : ((double)(((double)(x11)) != ((double)(x11)) ? ((double)(0.0f)) : ((double)(x11))))));
    MIX1(isnan(v19) ? 1 : as_ulong(v19));
    double v20 = ((double)(fma(-((double)(convert_double_rtz(convert_uchar_sat(((double)(x13)))))), ((double)(((double)(((double)(INFINITY)) / ((double)(x13)))) < 0 ? -((double)(((double)(INFINITY)) / ((double)(x13)))) : ((double)(((double)(INFINITY)) / ((double)(x13)))))), -((double)(((double)(0.1)) < 0 ? -((double)(0.1)) : ((double)(0.1)))))));
    *(global ulong *)(results + (own * 6 + 1) * 32) = isnan(v20) ? 1 : as_ulong(v20);
    float v21 = ((float)(round(((float)(x12)))));
    MIX1(isnan(v21) ? 1 : as_uint(v21));
    float v22 = ((float)(isnormal(((float)(isnormal(((float)(x13))) ? ((float)(-4)) : ((float)(x15)))))));
    MIX1(isnan(v22) ? 1 : as_uint(v22));
    float v23 = ((float)(ceil(((float)(x9)))));
    MIX1(isnan(v23) ? 1 : as_uint(v23));
    double v24 = ((double)(ceil(((double)(FLT_MIN)))));
    *(global ulong *)(results + (own * 6 + 2) * 32) = isnan(v24) ? 1 : as_ulong(v24);
    float v25 = ((float)(-((float)(x9))));
    MIX1(isnan(v25) ? 1 : as_uint(v25));
    double v26 = ((double)(((double)(((double)(x13)) != ((double)(!(((double)(x13)) > ((double)(x13))) ? ((double)(x13)) : ((double)(x13)))))) < 0 ? -((double)(((double)(x13)) != ((double)(!(((double)(x13)) > ((double)(x13))) ? ((double)(x13)) : ((double)(x13)))))) : ((double)(((double)(x13)) != ((double)(!(((double)(x13)) > ((double)(x13))) ? ((double)(x13)) : ((double)(x13))))))));
    MIX1(isnan(v26) ? 1 : as_ulong(v26));
    double v27 = ((double)(convert_double_rtz(convert_uchar_sat(((double)(((double)(x8)) < ((double)(2)) ? ((double)(x11)) : ((double)(x11))))))));
    MIX1(isnan(v27) ? 1 : as_ulong(v27));
    float v28 = ((float)(-((float)(((float)(x13)) - ((float)(-4))))));
    *(global uint *)(results + (own * 6 + 3) * 32) = isnan(v28) ? 1 : as_uint(v28);
    float v29 = ((float)(!(((float)(x9)) > ((float)(fabs(((float)(x15))))))));
    MIX1(isnan(v29) ? 1 : as_uint(v29));
    double v30 = ((double)(convert_double_rte(convert_ulong_sat_rtp(((double)(convert_double_rtn(((float)(x8)))))))));
    MIX1(isnan(v30) ? 1 : as_ulong(v30));
    float v31 = ((float)(((float)(2)) < 0 ? -((float)(2)) : ((float)(2))));
    MIX1(isnan(v31) ? 1 : as_uint(v31));
    float v32 = ((float)(fdim(((float)(2)), ((float)(0.0f)))));
    *(global uint *)(results + (own * 6 + 4) * 32) = isnan(v32) ? 1 : as_uint(v32);
    float v33 = ((float)(fma(-((float)(x10)), ((float)(x14)), -((float)(x10)))));
    MIX1(isnan(v33) ? 1 : as_uint(v33));
    float v34 = ((float)(((float)(x12)) < 0 ? -((float)(x12)) : ((float)(x12))));
    MIX1(isnan(v34) ? 1 : as_uint(v34));
    double v35 = ((double)(sqrt(((double)(x10)))));
    MIX1(isnan(v35) ? 1 : as_ulong(v35));
    float v36 = ((float)(fmin(fmax(((float)(fmin(((float)(x11)), ((float)(x11))) + 0)), 0), 1) + 0));
    *(global uint *)(results + (own * 6 + 5) * 32) = isnan(v36) ? 1 : as_uint(v36);
    float v37 = ((float)(trunc(((float)(((float)(x15)) < ((float)(v23)) ? ((float)(x15)) : ((float)(v23)))))));
    MIX1(isnan(v37) ? 1 : as_uint(v37));
    double v38 = ((double)(isunordered(((double)(x13)), ((double)(x13))) ? ((double)(fma(-((double)(x13)), ((double)(1)), -((double)(x12))))) : ((double)(FLT_MIN))));
    MIX1(isnan(v38) ? 1 : as_ulong(v38));
    float v39 = ((float)(floor(((float)(-((float)(x13)))))));
    MIX1(isnan(v39) ? 1 : as_uint(v39));
  }
  sums[gid] = h;
}
