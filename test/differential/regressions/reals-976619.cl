// Seed: 976619
// Options: -O2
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
kernel void program_976619(global ulong *sums, global const int *restrict in0, global const long *restrict in1, global const long *in2, global const long *restrict in3, global const int *in4, global const int *in5, global const int *restrict in6, global const int *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    float x8 = as_float(((uint)(in0[own])) << 23);
    double x9 = ((double)(in1[own]));
    double x10 = (isnan(as_double(in2[own])) ? NAN : as_double(in2[own]));
    double x11 = ((double)((char)in3[own] * 0.25f));
    float x12 = (isnan(as_float(in4[own])) ? NAN : as_float(in4[own]));
    float x13 = ((float)(in5[own]));
    float x14 = as_float(((uint)(in6[own])) << 23);
    float x15 = (isnan(as_float(in7[own])) ? NAN : as_float(in7[own]));
    double v16 = ((double)(((double)(-((double)(x11)))) * ((double)(-1))));
    *(global ulong *)(results + (own * 6 + 0) * 32) = isnan(v16) ? 1 : as_ulong(v16);
    float v17 = ((float)(fma(-((float)(x15)), ((float)(x15)), -((float)(fmin(((float)(v16)), ((float)(2))) + 0)))));
    MIX1(isnan(v17) ? 1 : as_uint(v17));
    double v18 = ((double)(((double)(convert_double(convert_ushort_sat_rtn(((double)(x15)))))) < ((double)(FLT_MIN)) ? ((double)(convert_double(convert_ushort_sat_rtn(((double)(x15)))))) : ((double)(FLT_MIN))));
    MIX1(isnan(v18) ? 1 : as_ulong(v18));
    double v19 = ((double)(((double)(x15)) + ((double)(x12))));
    MIX1(isnan(v19) ? 1 : as_ulong(v19));
    float v20 = ((float)(-((float)(x10))));
    *(global uint *)(results + (own * 6 + 1) * 32) = isnan(v20) ? 1 : as_uint(v20);
    float v21 = ((float)(fabs(((float)(x15)))));
    MIX1(isnan(v21) ? 1 : as_uint(v21));
    double v22 = ((double)(convert_double_rtp(((float)(copysign(((float)(0.1)), isnan(((float)(x13))) ? 1 : ((float)(x13))))))));
    MIX1(isnan(v22) ? 1 : as_ulong(v22));
    double v23 = ((double)(isinf(((double)(convert_double(((float)(v16))))))));
    MIX1(isnan(v23) ? 1 : as_ulong(v23));
    float v24 = ((float)(copysign(((float)(x12)), isnan(((float)(x8))) ? 1 : ((float)(x8)))));
    *(global uint *)(results + (own * 6 + 2) * 32) = isnan(v24) ? 1 : as_uint(v24);
    double v25 = ((double)(((double)(x14)) * ((double)(fmin(((double)(v24)), ((double)(v24))) + 0))));
    MIX1(isnan(v25) ? 1 : as_ulong(v25));
    float v26 = ((float)(round(((float)(copysign(((float)(x13)), isnan(((float)(1))) ? 1 : ((float)(1))))))));
    MIX1(isnan(v26) ? 1 : as_uint(v26));
    float v27 = ((float)(convert_float_rtp(convert_ushort_sat(((float)(v23))))));
    MIX1(isnan(v27) ? 1 : as_uint(v27));
    float v28 = ((float)(fmax(((float)(-((float)(x8)))), ((float)(((float)(x15)) != ((float)(x15)) ? ((float)(x15)) : ((float)(FLT_MIN))))) + 0));
    *(global uint *)(results + (own * 6 + 3) * 32) = isnan(v28) ? 1 : as_uint(v28);
    double v29 = ((double)(rint(((double)(copysign(((double)(INFINITY)), isnan(((double)(3))) ? 1 : ((double)(3))))))));
    MIX1(isnan(v29) ? 1 : as_ulong(v29));
    float v30 = ((float)(fmax(((float)(((float)(convert_float(convert_uint_sat_rtp(((float)(v23)))))) != ((float)(v23)) ? ((float)(x8)) : ((float)(((float)(v23)) - ((float)(v26)))))), ((float)(v23))) + 0));
    MIX1(isnan(v30) ? 1 : as_uint(v30));
    float v31 = ((float)(convert_float_rtn(convert_ulong_sat_rtn(((float)(((float)(((float)(v23)) == ((float)(fmin(fmax(((float)(v23)), 0), 1) + 0)) ? ((float)(-0.0f)) : ((float)(v23)))) >= ((float)(((float)(fmax(((float)(0.5f)), ((float)(v23))) + 0)) != ((float)(((float)(v23)) < ((float)(FLT_MIN)) ? ((float)(v23)) : ((float)(FLT_MIN)))) ? ((float)(((float)(v23)) >= ((float)(v23)) ? ((float)(v23)) : ((float)(v23)))) : ((float)(fmin(fmax(((float)(FLT_MAX)), 0), 1) + 0)))) ? ((float)(((float)(v23)) == ((float)(fmin(fmax(((float)(v23)), 0), 1) + 0)) ? ((float)(-0.0f)) : ((float)(v23)))) : ((float)(((float)(fmax(((float)(0.5f)), ((float)(v23))) + 0)) != ((float)(((float)(v23)) < ((float)(FLT_MIN)) ? ((float)(v23)) : ((float)(FLT_MIN)))) ? ((float)(((float)(v23)) >= ((float)(v23)) ? ((float)(v23)) : ((float)(v23)))) : ((float)(fmin(fmax(((float)(FLT_MAX)), 0), 1) + 0))))))))));
    MIX1(isnan(v31) ? 1 : as_uint(v31));
    float v32 = ((float)(convert_float_rtz(convert_ulong_sat_rtp(((float)(((float)(convert_float(((double)(FLT_MAX))))) - ((float)(x10))))))));
    *(global uint *)(results + (own * 6 + 4) * 32) = isnan(v32) ? 1 : as_uint(v32);
    double v33 = ((double)(fma(-((double)(rint(((double)(v28))))), ((double)(convert_double_rtz(convert_uchar_sat(((double)(((double)(convert_double(convert_int_sat_rtz(((double)(-1)))))) / ((double)(fmin(((double)(v28)), ((double)(v28))) + 0)))))))), -((double)(((double)(v28)) / ((double)(copysign(((double)(v28)), isnan(((double)(convert_double(convert_uint_sat(((double)(v28))))))) ? 1 : ((double)(convert_double(convert_uint_sat(((double)(v28))))))))))))));
    MIX1(isnan(v33) ? 1 : as_ulong(v33));
    float v34 = ((float)(convert_float_rtz(convert_long_sat_rte(((float)(x10))))));
    MIX1(isnan(v34) ? 1 : as_uint(v34));
    float v35 = ((float)(((float)(trunc(((float)(x11))))) == ((float)(x11)) ? ((float)(fmax(((float)(x11)), ((float)(convert_float_rtn(((float)(x11)))))) + 0)) : ((float)(trunc(((float)(x11)))))));
    MIX1(isnan(v35) ? 1 : as_uint(v35));
    float v36 = ((float)(((float)(ceil(((float)(fmin(fmax(((float)(v16)), 0), 1) + 0))))) >= ((float)(v34)) ? ((float)(ceil(((float)(fmin(fmax(((float)(v16)), 0), 1) + 0))))) : ((float)(v34))));
    *(global uint *)(results + (own * 6 + 5) * 32) = isnan(v36) ? 1 : as_uint(v36);
    float v37 = ((float)(((float)(x10)) < ((float)(fma(-((float)(v18)), ((float)(x10)), -((float)(x11))))) ? ((float)(x10)) : ((float)(fma(-((float)(v18)), ((float)(x10)), -((float)(x11)))))));
    MIX1(isnan(v37) ? 1 : as_uint(v37));
    float v38 = ((float)(fabs(((float)(-((float)(-0.0f)))))));
    MIX1(isnan(v38) ? 1 : as_uint(v38));
    float v39 = ((float)(((float)(2)) + ((float)(x8))));
    MIX1(isnan(v39) ? 1 : as_uint(v39));
  }
  sums[gid] = h;
}
