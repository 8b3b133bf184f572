// Seed: 65074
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
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF
kernel void program_65074(global ulong *sums, global const ushort4 *restrict in0, global const ushort4 *restrict in1, global const ushort4 *restrict in2, global const ushort2 *in3, global const ushort4 *in4, global const uint *in5, global const ushort2 *in6, global const ushort2 *restrict in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    half8 v8 = (fma(as_half2(in6[own]).s11010101, (as_half2(convert_ushort2(in3[own])).s01011001 < ((half8)(((half4)as_half(convert_ushort(in5[own]))), as_half4(convert_ushort4(in2[own])).s3021)) ? as_half2(convert_ushort2(in3[own])).s01011001 : ((half8)(((half4)(as_half4(in4[own]).s32, ((half2)(as_half2(convert_ushort2(in7[own])).s1, as_half4(convert_ushort4(in0[own])).s0)))), as_half4(in1[own])))), as_half8(((ushort8)((as_ushort8(as_half2(convert_ushort2(in6[own])).s10001101) + as_ushort8(as_half2(in6[own]).s11000101)) & ((ushort8)(((ushort)0xbfff))))))));
    if (as_half4(in4[own]).s1 < as_half(convert_ushort(in5[own]))) v8 = as_half2(convert_ushort2(in6[own])).s10011000;
    *(global ushort8 *)(results + (own * 6 + 0) * 32) = as_ushort8(v8);
    half4 v9 = (convert_half4_rtp(convert_float4(as_half2(in5[own]).s1101) * convert_float4((convert_half4(convert_uint4_sat(((half4)(as_half4(in2[own]).s21, as_half2(in6[own])))))))));
    MIX4(as_ushort4(v9));
    half2 v10 = ((half2)as_half(convert_ushort(in5[own])));
    MIX2(as_ushort2(v10));
    half2 v11 = (as_half2(in6[own]).s11 + (convert_half2(convert_char2_sat(((half2)(as_half4(convert_ushort4(in2[own])).s3, as_half2(convert_ushort2(in6[own])).s1))))));
    MIX2(as_ushort2(v11));
    half v12 = (convert_half_rtz(convert_float(v8.s5) * convert_float(v10.s0)));
    *(global ushort *)(results + (own * 6 + 1) * 32) = as_ushort(v12);
    half8 v13 = as_half2(in3[own]).s10100111;
    if (as_half2(convert_ushort2(in6[own])).s1 < as_half4(in0[own]).s1) v13.s7 = (as_half2(convert_ushort2(in6[own])).s0 * as_half2(in6[own]).s0);
    MIX8(as_ushort8(v13));
    half2 v14 = v11;
    MIX2(as_ushort2(v14));
    half4 v15 = (-as_half4(((ushort4)((as_ushort4(as_half2(in6[own]).s0111) - as_ushort4(((half4)(((half2)(v8.s5, as_half4(convert_ushort4(in0[own])).s1)), v9.s23)))) & ((ushort4)(((ushort)0xbfff)))))));
    v15.s2 = as_half(((ushort)((as_ushort(v9.s2) - as_ushort(as_half4(convert_ushort4(in2[own])).s1)) & ((ushort)0xbfff))));
    MIX4(as_ushort4(v15));
    half4 v16 = ((fmax(((half4)(as_half2(in3[own]), ((half2)as_half(convert_ushort(in5[own]))))), fabs(((half4)(as_half2(convert_ushort2(in6[own])), ((half2)(as_half2(in3[own]).s0, as_half2(in7[own]).s0))))) + 0.25h)) * (fma(as_half4(in1[own]), ((half4)(as_half2(in5[own]), ((half2)(as_half4(convert_ushort4(in2[own])).s0, as_half4(convert_ushort4(in2[own])).s0)))), as_half4(in0[own]))));
    *(global ushort4 *)(results + (own * 6 + 2) * 32) = as_ushort4(v16);
    half4 v17 = (as_half4(convert_ushort4(in0[own])) - as_half4(((ushort4)((as_ushort4(as_half2(convert_ushort2(in3[own])).s0111) ^ as_ushort4(((half4)as_half(convert_ushort(in5[own]))))) & ((ushort4)(((ushort)0xbfff)))))));
    MIX4(as_ushort4(v17));
    half v18 = as_half(((ushort)((as_ushort((as_half4(in1[own]).s2 * as_half2(in5[own]).s0)) - as_ushort((v13.s3 + v15.s3))) & ((ushort)0xbfff))));
    MIX1(as_ushort(v18));
    half2 v19 = (((half2)(as_half2(in3[own]).s1, v18)) * ((half2)(as_half2(in5[own]).s1, v18)));
    MIX2(as_ushort2(v19));
    half4 v20 = v13.s0422;
    v20.s0 = as_half4(convert_ushort4(in0[own])).s1;
    *(global ushort4 *)(results + (own * 6 + 3) * 32) = as_ushort4(v20);
    half v21 = (v18 < as_half4(in0[own]).s3 ? v18 : as_half4(in1[own]).s1);
    MIX1(as_ushort(v21));
    half4 v22 = v17;
    MIX4(as_ushort4(v22));
    half8 v23 = as_half8(((ushort8)((as_ushort8(((half8)(v8.s3636, ((half4)(v19, ((half2)as_half(convert_ushort(in5[own])))))))) + as_ushort8((floor(((half8)(v9.s1032, ((half4)(((half2)(as_half4(convert_ushort4(in0[own])).s0, as_half2(convert_ushort2(in6[own])).s0)), v13.s30)))))))) & ((ushort8)(((ushort)0xbfff))))));
    MIX8(as_ushort8(v23));
    half v24 = (fma(as_half2(in7[own]).s0, v21, v13.s6));
    *(global ushort *)(results + (own * 6 + 4) * 32) = as_ushort(v24);
    half2 v25 = (((half2)v24) * ((half2)(v24, as_half4(in2[own]).s1)));
    MIX2(as_ushort2(v25));
    half4 v26 = (convert_half4_rtz(convert_float4(((half4)(as_half2(convert_ushort2(in6[own])), v13.s41))) * convert_float4(as_half4(in4[own]))));
    if (v22.s2 < v17.s0) v26 = (((half4)(((half2)v21), as_half2(convert_ushort2(in7[own])))) - ((half4)(v20.s01, as_half2(in6[own]))));
    MIX4(as_ushort4(v26));
    half4 v27 = (fmin(as_half4(in4[own]), -fabs(((half4)(((half2)v21), ((half2)(as_half4(in2[own]).s1, v13.s5))))) - 0.25h));
    if (as_half4(in4[own]).s2 < as_half4(convert_ushort4(in2[own])).s3) v27 = ((half4)v18);
    MIX4(as_ushort4(v27));
    half v28 = v13.s1;
    if (as_half4(in2[own]).s3 < v24) v28 = (floor(as_half4(in4[own]).s1));
    *(global ushort *)(results + (own * 6 + 5) * 32) = as_ushort(v28);
    half2 v29 = (((half2)v24) - as_half2(in3[own]));
    MIX2(as_ushort2(v29));
    half4 v30 = ((floor(v17.s2011)) + (fma(as_half4(in2[own]).s0221, v9.s0313, ((half4)(as_half4(convert_ushort4(in0[own])).s20, ((half2)(as_half4(convert_ushort4(in1[own])).s0, as_half2(in6[own]).s1)))))));
    MIX4(as_ushort4(v30));
    half v31 = as_half4(in2[own]).s2;
    MIX1(as_ushort(v31));
    MIX4(in0[own]);
    MIX4(in1[own]);
    MIX4(in2[own]);
    MIX2(in3[own]);
    MIX4(in4[own]);
    MIX1(in5[own]);
    MIX2(in6[own]);
    MIX2(in7[own]);
  }
  sums[gid] = h;
}
