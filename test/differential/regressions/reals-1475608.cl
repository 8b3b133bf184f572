// Seed: 1475608
// Options: -O3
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
constant int table0_1475608[] = {((int)(((int)0xe))), ((int)(((int)0x4de9607f))), ((int)(((int)0x7f))), ((int)(((int)0x80000000))), ((int)(((int)0xfffffffc))), ((int)(((int)0x80000000))), ((int)(((int)0xffffffff))), ((int)(((int)0x7f))), ((int)(((int)0xffffff00))), ((int)(((int)0x7fffffff))), ((int)(((int)0x9d8e60bb))), ((int)(((int)0x0))), ((int)(((int)0x7fff00))), ((int)(((int)0xffffff00))), ((int)(((int)0x80000000))), ((int)(((int)0xf9cee958)))};
constant long table3_1475608[] = {((long)(((long)0x7fffffff0000))), ((long)(((long)0xffffffffffffff00))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x0))), ((long)(((long)0x9a7bb74a4cca88c4))), ((long)(((long)0xabfc152d053c4af7))), ((long)(((long)0x3fffff))), ((long)(((long)0xbe823bd02cf3fec7))), ((long)(((long)0x8000000000000000))), ((long)(((long)0xe000000000000000))), ((long)(((long)0x8000000000000000))), ((long)(((long)0xdbe7f9b05b0b2b0d))), ((long)(((long)0xfffffffffffffffc))), ((long)(((long)0x7fffffff))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0x1000000000)))};
constant int table4_1475608[] = {((int)(((int)0xcebace7e))), ((int)(((int)0x80000000))), ((int)(((int)0x100))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x7ffffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0x9aed936))), ((int)(((int)0xffff7fff))), ((int)(((int)0xffff0000))), ((int)(((int)0x531fdce2))), ((int)(((int)0xfaa50004))), ((int)(((int)0x7fffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x1)))};
constant int table6_1475608[] = {((int)(((int)0xff000000))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0xffffffff))), ((int)(((int)0xc8cb0))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0xa))), ((int)(((int)0xeb33f639))), ((int)(((int)0xeccf1031))), ((int)(((int)0x80000000))), ((int)(((int)0xffffff7f))), ((int)(((int)0x0))), ((int)(((int)0x9e976459))), ((int)(((int)0xfa5cb2cb)))};
kernel void program_1475608(global ulong *sums, int arg1, int arg2, long arg5, global const long *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    float x8 = ((float)((char)table0_1475608[turn] * 0.25f));
    float x9 = as_float(((uint)(arg1)) << 23);
    float x10 = (isnan(as_float(arg2)) ? NAN : as_float(arg2));
    double x11 = ((double)((char)table3_1475608[turn] * 0.25f));
    float x12 = as_float(((uint)(table4_1475608[turn])) << 23);
    double x13 = ((double)((char)arg5 * 0.25f));
    float x14 = ((float)(table6_1475608[turn]));
    double x15 = ((double)((char)in7[own] * 0.25f));
    double v16 = ((double)(fdim(((double)(((double)(x14)) * ((double)(x15)))), ((double)(fdim(((double)(x15)), ((double)(x14))))))));
    *(global ulong *)(results + (own * 6 + 0) * 32) = isnan(v16) ? 1 : as_ulong(v16);
    double v17 = ((double)(convert_double_rtn(convert_char_sat(((double)(!(((double)(x10)) > ((double)(x9))) ? ((double)(x10)) : ((double)(x10))))))));
    MIX1(isnan(v17) ? 1 : as_ulong(v17));
    float v18 = ((float)(fma(((float)(x14)), ((float)(-((float)(x14)))), ((float)(x8)))));
    MIX1(isnan(v18) ? 1 : as_uint(v18));
    double v19 = ((double)(((double)(x11)) / ((double)(x11))));
    MIX1(isnan(v19) ? 1 : as_ulong(v19));
    float v20 = ((float)(ceil(((float)(x9)))));
    *(global uint *)(results + (own * 6 + 1) * 32) = isnan(v20) ? 1 : as_uint(v20);
    float v21 = ((float)(convert_float_rte(((float)(copysign(((float)(copysign(((float)(x13)), isnan(((float)(((float)(x9)) != ((float)(0.0f)) ? ((float)(x13)) : ((float)(x13))))) ? 1 : ((float)(((float)(x9)) != ((float)(0.0f)) ? ((float)(x13)) : ((float)(x13))))))), isnan(((float)(x9))) ? 1 : ((float)(x9))))))));
    MIX1(isnan(v21) ? 1 : as_uint(v21));
    float v22 = ((float)(fma(-((float)(x15)), ((float)(x13)), -((float)(1)))));
    MIX1(isnan(v22) ? 1 : as_uint(v22));
    float v23 = ((float)(isinf(((float)(v19))) ? ((float)(x13)) : ((float)(v19))));
    MIX1(isnan(v23) ? 1 : as_uint(v23));
    float v24 = ((float)(fmax(((float)(x13)), ((float)(((float)(x10)) < 0 ? -((float)(x10)) : ((float)(x10))))) + 0));
    *(global uint *)(results + (own * 6 + 2) * 32) = isnan(v24) ? 1 : as_uint(v24);
    float v25 = ((float)(convert_float_rtn(convert_ushort_sat_rte(((float)(isnormal(((float)(v19)))))))));
    MIX1(isnan(v25) ? 1 : as_uint(v25));
    float v26 = ((float)(fma(-((float)(copysign(((float)(-0.0f)), isnan(((float)(x9))) ? 1 : ((float)(x9))))), ((float)(((float)(x11)) >= ((float)(round(((float)(x11))))) ? ((float)(x11)) : ((float)(round(((float)(x11))))))), -((float)(2)))));
    MIX1(isnan(v26) ? 1 : as_uint(v26));
    float v27 = ((float)(((float)(x13)) < ((float)(fabs(((float)(x13))))) ? ((float)(x13)) : ((float)(fabs(((float)(x13)))))));
    MIX1(isnan(v27) ? 1 : as_uint(v27));
    float v28 = ((float)(-((float)(((float)(v18)) < ((float)(v26)) ? ((float)(v18)) : ((float)(v26))))));
    *(global uint *)(results + (own * 6 + 3) * 32) = isnan(v28) ? 1 : as_uint(v28);
    float v29 = ((float)(copysign(((float)(x13)), isnan(((float)(x11))) ? 1 : ((float)(x11)))));
    MIX1(isnan(v29) ? 1 : as_uint(v29));
    float v30 = ((float)(convert_float_rtn(convert_ushort_sat(((float)(v26))))));
    MIX1(isnan(v30) ? 1 : as_uint(v30));
    double v31 = ((double)(-((double)(v16))));
    MIX1(isnan(v31) ? 1 : as_ulong(v31));
    double v32 = ((double)(fmin(((double)(fmin(((double)(x10)), ((double)(fma(((double)(v26)), ((double)(v26)), ((double)(x10)))))) + 0)), ((double)(((double)(((double)(x10)) * ((double)(x10)))) < ((double)(x10)) ? ((double)(((double)(x10)) * ((double)(x10)))) : ((double)(x10))))) + 0));
    *(global ulong *)(results + (own * 6 + 4) * 32) = isnan(v32) ? 1 : as_ulong(v32);
    float v33 = ((float)(fmin(fmax(((float)(floor(((float)(((float)(x10)) * ((float)(copysign(((float)(v19)), isnan(((float)(x13))) ? 1 : ((float)(x13)))))))))), 0), 1) + 0));
    MIX1(isnan(v33) ? 1 : as_uint(v33));
    float v34 = ((float)(!(((float)(x13)) > ((float)(convert_float_rtn(convert_ulong_sat(((float)(x10))))))) ? ((float)(fdim(((float)(x13)), ((float)(x13))))) : ((float)(-((float)(((float)(fma(((float)(v19)), ((float)(x10)), ((float)(x13))))) < 0 ? -((float)(fma(((float)(v19)), ((float)(x10)), ((float)(x13))))) : ((float)(fma(((float)(v19)), ((float)(x10)), ((float)(x13)))))))))));
    MIX1(isnan(v34) ? 1 : as_uint(v34));
    double v35 = ((double)(copysign(((double)(v30)), isnan(((double)(v30))) ? 1 : ((double)(v30)))));
    MIX1(isnan(v35) ? 1 : as_ulong(v35));
    float v36 = ((float)(((float)(x10)) >= ((float)(x12)) ? ((float)(x10)) : ((float)(x12))));
    *(global uint *)(results + (own * 6 + 5) * 32) = isnan(v36) ? 1 : as_uint(v36);
    double v37 = ((double)(sqrt(((double)(((double)(v30)) >= ((double)(v30)))))));
    MIX1(isnan(v37) ? 1 : as_ulong(v37));
    float v38 = ((float)(fmin(fmax(((float)(((float)(x10)) < ((float)(2)) ? ((float)(x10)) : ((float)(2)))), 0), 1) + 0));
    MIX1(isnan(v38) ? 1 : as_uint(v38));
    float v39 = ((float)(copysign(((float)(fmax(((float)(x14)), ((float)(x14))) + 0)), isnan(((float)(0.5f))) ? 1 : ((float)(0.5f)))));
    MIX1(isnan(v39) ? 1 : as_uint(v39));
  }
  sums[gid] = h;
}
