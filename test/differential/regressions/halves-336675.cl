// Seed: 336675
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
constant ushort2 table3_336675[] = {((ushort2)(((ushort)0x8000), ((ushort)0x0))), ((ushort2)(((ushort)0xbfff), ((ushort)0x8))), ((ushort2)(((ushort)0xbfff), ((ushort)0x8000))), ((ushort2)(((ushort)0xbfff), ((ushort)0x8000))), ((ushort2)(((ushort)0xbfff), ((ushort)0x8000))), ((ushort2)(((ushort)0x1b51), ((ushort)0xbb54))), ((ushort2)(((ushort)0x2801), ((ushort)0xbfff))), ((ushort2)(((ushort)0x8000), ((ushort)0x8000))), ((ushort2)(((ushort)0xb0c2), ((ushort)0x1149))), ((ushort2)(((ushort)0xf), ((ushort)0xbfff))), ((ushort2)(((ushort)0x0), ((ushort)0xbfff))), ((ushort2)(((ushort)0x8000), ((ushort)0xbfff))), ((ushort2)(((ushort)0x1), ((ushort)0x8000))), ((ushort2)(((ushort)0x1), ((ushort)0x3fff))), ((ushort2)(((ushort)0x1), ((ushort)0x8000))), ((ushort2)(((ushort)0x8000), ((ushort)0x8000)))};
constant uint table5_336675[] = {((uint)(((uint)0xbf000000))), ((uint)(((uint)0x914b2c58))), ((uint)(((uint)0x871807a0))), ((uint)(((uint)0xbfffbf00))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x10001))), ((uint)(((uint)0xbfffbfff))), ((uint)(((uint)0xb))), ((uint)(((uint)0xa))), ((uint)(((uint)0xa))), ((uint)(((uint)0x385daa66))), ((uint)(((uint)0x3fffbfff))), ((uint)(((uint)0x0))), ((uint)(((uint)0x555102a))), ((uint)(((uint)0x21100ca4))), ((uint)(((uint)0xbfffbfff)))};
constant ushort2 table6_336675[] = {((ushort2)(((ushort)0x0), ((ushort)0x3d03))), ((ushort2)(((ushort)0x8001), ((ushort)0x8e2d))), ((ushort2)(((ushort)0x8000), ((ushort)0x0))), ((ushort2)(((ushort)0x0), ((ushort)0x8000))), ((ushort2)(((ushort)0x3fff), ((ushort)0x3fff))), ((ushort2)(((ushort)0x23bd), ((ushort)0x8001))), ((ushort2)(((ushort)0x8000), ((ushort)0x8000))), ((ushort2)(((ushort)0x1238), ((ushort)0x11))), ((ushort2)(((ushort)0x3fff), ((ushort)0x10))), ((ushort2)(((ushort)0x0), ((ushort)0x0))), ((ushort2)(((ushort)0x0), ((ushort)0x8000))), ((ushort2)(((ushort)0xbfff), ((ushort)0xbfff))), ((ushort2)(((ushort)0x8000), ((ushort)0x0))), ((ushort2)(((ushort)0xbfff), ((ushort)0x8000))), ((ushort2)(((ushort)0xbffe), ((ushort)0x1))), ((ushort2)(((ushort)0x1), ((ushort)0x0)))};
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_336675(global ulong *sums, ushort2 arg0, ushort4 arg1, ushort arg2, ushort arg4, global const ulong *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    half2 v8 = ((floor(((half2)(as_half2(table5_336675[turn]).s1, as_half2(arg0).s0)))) * (convert_half2_rtz(convert_float2(((half2)(as_half(convert_ushort(table5_336675[turn])), as_half2(convert_ushort2(table6_336675[turn])).s1))) * convert_float2(((half2)(as_half2(convert_ushort2(table3_336675[turn])).s0, as_half2(convert_ushort2(table6_336675[turn])).s0))))));
    *(global ushort2 *)(results + (own * 6 + 0) * 32) = as_ushort2(v8);
    half v9 = (convert_half_rtp(convert_float(v8.s1) * convert_float((as_half(convert_ushort(table5_336675[turn])) + as_half4(convert_ushort4(arg1)).s1))));
    if (as_half4(arg1).s2 < as_half(convert_ushort(in7[own]))) v9 = as_half(convert_ushort(arg4));
    MIX1(as_ushort(v9));
    half2 v10 = ((half2)as_half(convert_ushort(arg4)));
    MIX2(as_ushort2(v10));
    half2 v11 = (as_half2(table3_336675[turn]) < ((half2)(as_half(arg2), as_half2(table6_336675[turn]).s1)) ? as_half2(table3_336675[turn]) : ((half2)(as_half(convert_ushort(arg2)), ((half)as_half(arg2)))));
    MIX2(as_ushort2(v11));
    half4 v12 = (((half4)(v10, ((half2)(as_half2(table3_336675[turn]).s0, as_half(convert_ushort(in7[own])))))) + v8.s0110);
    *(global ushort4 *)(results + (own * 6 + 1) * 32) = as_ushort4(v12);
    half4 v13 = (fma(((half4)(((half2)as_half(convert_ushort(table5_336675[turn]))), ((half2)as_half(arg2)))), ((half4)(((half2)as_half(convert_ushort(table5_336675[turn]))), v11)), ((half4)as_half(convert_ushort(table5_336675[turn])))));
    MIX4(as_ushort4(v13));
    half2 v14 = ((as_half2(arg0) + ((half2)as_half(convert_ushort(table5_336675[turn])))) - (convert_half2(convert_uchar2_sat(as_half4(convert_ushort4(arg1)).s01))));
    MIX2(as_ushort2(v14));
    half v15 = (convert_half_rtp(convert_float((convert_half_rtp(convert_float(as_half(arg4)) * convert_float(v8.s0)))) * convert_float(as_half4(convert_ushort4(arg1)).s3)));
    MIX1(as_ushort(v15));
    half v16 = (v10.s0 - v13.s3);
    if (v10.s0 < v10.s1) v16 = (convert_half(convert_ushort_sat_rtn(v14.s1)));
    *(global ushort *)(results + (own * 6 + 2) * 32) = as_ushort(v16);
    half v17 = (fmax(v16, fabs(v13.s2) + 0.25h));
    MIX1(as_ushort(v17));
    half8 v18 = ((half8)as_half(convert_ushort(in7[own])));
    MIX8(as_ushort8(v18));
    half2 v19 = as_half2(convert_ushort2(table3_336675[turn]));
    MIX2(as_ushort2(v19));
    half4 v20 = (fmax(as_half2(convert_ushort2(arg0)).s0111, fabs(((half4)(as_half2(table3_336675[turn]), v11))) + 0.25h));
    if (as_half(arg2) < as_half(arg4)) v20 = (convert_half4(convert_short4_sat_rtn(((half4)(v8, as_half2(table6_336675[turn]))))));
    *(global ushort4 *)(results + (own * 6 + 3) * 32) = as_ushort4(v20);
    half2 v21 = v8;
    MIX2(as_ushort2(v21));
    half4 v22 = (((half4)(((half2)(v10.s0, ((half)as_half(arg4)))), ((half2)(v14.s0, as_half2(convert_ushort2(table3_336675[turn])).s1)))) < (convert_half4(convert_float4(as_half2(convert_ushort2(table3_336675[turn])).s1100) * convert_float4(((half4)as_half(convert_ushort(arg2)))))) ? ((half4)(((half2)(v10.s0, ((half)as_half(arg4)))), ((half2)(v14.s0, as_half2(convert_ushort2(table3_336675[turn])).s1)))) : (fmax(((half4)v17), fabs(v18.s7146) + 0.25h)));
    MIX4(as_ushort4(v22));
    half2 v23 = ((fma(v20.s22, v14, v22.s01)) * ((half2)(as_half2(table3_336675[turn]).s0, as_half2(table6_336675[turn]).s1)));
    MIX2(as_ushort2(v23));
    half8 v24 = ((half8)v16);
    *(global ushort8 *)(results + (own * 6 + 4) * 32) = as_ushort8(v24);
    half v25 = (v19.s0 * as_half4(arg1).s0);
    MIX1(as_ushort(v25));
    half2 v26 = as_half2(arg0);
    MIX2(as_ushort2(v26));
    half4 v27 = (as_half4(in7[own]) * ((half4)(((half2)(as_half(convert_ushort(arg2)), as_half2(arg0).s0)), as_half2(convert_ushort2(table6_336675[turn])))));
    if (as_half(convert_ushort(table5_336675[turn])) < as_half2(table6_336675[turn]).s0) v27.s3 = (convert_half(convert_uint_sat(v11.s0)));
    MIX4(as_ushort4(v27));
    half4 v28 = v20;
    *(global ushort4 *)(results + (own * 6 + 5) * 32) = as_ushort4(v28);
    half4 v29 = (convert_half4(convert_uchar4_sat_rtn(((half4)(as_half2(convert_ushort2(arg0)), v24.s05)))));
    MIX4(as_ushort4(v29));
    half v30 = (as_half4(convert_ushort4(arg1)).s1 - (fmax(v19.s0, fabs(as_half2(arg0).s0) + 0.25h)));
    MIX1(as_ushort(v30));
    half2 v31 = (convert_half2(convert_float2(((half2)(v21.s0, as_half2(table5_336675[turn]).s1))) * convert_float2(v22.s30)));
    MIX2(as_ushort2(v31));
    MIX2(arg0);
    MIX4(arg1);
    MIX1(arg2);
    MIX2(table3_336675[turn]);
    MIX1(arg4);
    MIX1(table5_336675[turn]);
    MIX2(table6_336675[turn]);
    MIX1(in7[own]);
  }
  sums[gid] = h;
}
