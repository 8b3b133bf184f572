// Seed: 301142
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
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF
constant ushort4 table7_301142[] = {((ushort4)(((ushort)0x8000), ((ushort)0x1b6), ((ushort)0x0), ((ushort)0x8000))), ((ushort4)(((ushort)0x8000), ((ushort)0xbfff), ((ushort)0x8000), ((ushort)0x0))), ((ushort4)(((ushort)0x8000), ((ushort)0x3fff), ((ushort)0x7), ((ushort)0x1))), ((ushort4)(((ushort)0x0), ((ushort)0xbfff), ((ushort)0xb34b), ((ushort)0x0))), ((ushort4)(((ushort)0x3fff), ((ushort)0x334b), ((ushort)0x3fff), ((ushort)0x8000))), ((ushort4)(((ushort)0x3fff), ((ushort)0xbfff), ((ushort)0x8000), ((ushort)0x8000))), ((ushort4)(((ushort)0x198c), ((ushort)0x9c74), ((ushort)0xbfff), ((ushort)0x8000))), ((ushort4)(((ushort)0x0), ((ushort)0x0), ((ushort)0xbfff), ((ushort)0xac90))), ((ushort4)(((ushort)0x8000), ((ushort)0xd), ((ushort)0x0), ((ushort)0x8000))), ((ushort4)(((ushort)0x3fff), ((ushort)0x8000), ((ushort)0x38a1), ((ushort)0x0))), ((ushort4)(((ushort)0x92d2), ((ushort)0x1479), ((ushort)0x8000), ((ushort)0xbfff))), ((ushort4)(((ushort)0x445), ((ushort)0xbfff), ((ushort)0x8000), ((ushort)0x3fff))), ((ushort4)(((ushort)0x8000), ((ushort)0x0), ((ushort)0x1), ((ushort)0x3fff))), ((ushort4)(((ushort)0x3866), ((ushort)0x1bbd), ((ushort)0x0), ((ushort)0xbfff))), ((ushort4)(((ushort)0x0), ((ushort)0x8000), ((ushort)0xbfff), ((ushort)0x2df5))), ((ushort4)(((ushort)0x0), ((ushort)0xbfff), ((ushort)0x8000), ((ushort)0xbfff)))};
kernel void program_301142(global ulong *sums, uint arg0, uint2 arg1, ushort4 arg2, ushort2 arg3, ushort arg4, ulong arg5, ushort4 arg6, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    half2 v8 = as_half2(((ushort2)((as_ushort2(((half2)(as_half(convert_ushort(arg4)), as_half4(convert_ushort4(table7_301142[turn])).s2))) + as_ushort2(((half2)(as_half4(arg1).s2, ((half)as_half(convert_ushort(arg0))))))) & ((ushort2)(((ushort)0xbfff))))));
    *(global ushort2 *)(results + (own * 6 + 0) * 32) = as_ushort2(v8);
    half v9 = (as_half4(arg5).s2 + as_half(convert_ushort(arg0)));
    MIX1(as_ushort(v9));
    half8 v10 = (floor(((half8)(((half4)(as_half4(arg5).s00, as_half2(convert_ushort2(arg1)).s10)), as_half4(convert_ushort4(table7_301142[turn]))))));
    MIX8(as_ushort8(v10));
    half8 v11 = (((half8)(as_half4(arg2).s1303, as_half4(arg1))) < (as_half4(arg5).s12010331 * ((half8)(v8.s0100, ((half4)as_half(arg4))))) ? ((half8)(as_half4(arg2).s1303, as_half4(arg1))) : (as_half4(convert_ushort4(arg6)).s33000122 * ((half8)(as_half2(arg0).s0100, ((half4)(as_half2(convert_ushort2(arg3)), ((half2)(as_half(arg4), as_half2(convert_ushort2(arg3)).s1))))))));
    MIX8(as_ushort8(v11));
    half8 v12 = v11;
    if (as_half2(convert_ushort2(arg1)).s0 < as_half4(arg6).s2) v12 = (convert_half8_rtp(convert_float8(((half8)(as_half4(convert_ushort4(arg6)), ((half4)(((half2)(as_half2(arg0).s0, ((half)as_half(convert_ushort(arg5))))), ((half2)(v8.s0, as_half2(arg0).s1))))))) * convert_float8(as_half4(arg2).s31023033)));
    *(global ushort8 *)(results + (own * 6 + 1) * 32) = as_ushort8(v12);
    half2 v13 = as_half4(table7_301142[turn]).s00;
    MIX2(as_ushort2(v13));
    half2 v14 = (fmax(as_half4(arg6).s03, fabs(((half2)(((half)v9), v12.s6))) + 0.25h));
    MIX2(as_ushort2(v14));
    half2 v15 = (((half2)v9) + ((half2)(as_half(convert_ushort(arg4)), v10.s3)));
    MIX2(as_ushort2(v15));
    half2 v16 = v10.s70;
    *(global ushort2 *)(results + (own * 6 + 2) * 32) = as_ushort2(v16);
    half2 v17 = (((half2)(v14.s0, as_half(convert_ushort(arg4)))) + as_half2(convert_ushort2(arg3)));
    MIX2(as_ushort2(v17));
    half8 v18 = ((fmax(((half8)(as_half4(arg6), v8.s0000)), fabs(v13.s10100110) + 0.25h)) * ((half8)(((half4)as_half(convert_ushort(arg4))), v13.s1101)));
    if (as_half2(arg0).s0 < v13.s1) v18 = v14.s01111010;
    MIX8(as_ushort8(v18));
    half2 v19 = ((half2)(as_half2(convert_ushort2(arg1)).s0, as_half(convert_ushort(arg4))));
    if (as_half(convert_ushort(arg5)) < ((half)as_half(convert_ushort(arg4)))) v19 = v8;
    MIX2(as_ushort2(v19));
    half4 v20 = (-v14.s1100);
    *(global ushort4 *)(results + (own * 6 + 3) * 32) = as_ushort4(v20);
    half2 v21 = (as_half2(arg0).s01 - as_half2(arg3));
    if (as_half4(arg6).s3 < as_half4(convert_ushort4(arg2)).s3) v21 = v11.s70;
    MIX2(as_ushort2(v21));
    half v22 = (convert_half_rtz(convert_float(as_half(((ushort)((as_ushort(v15.s1) + as_ushort(v16.s0)) & ((ushort)0xbfff))))) * convert_float((-v19.s1))));
    if (as_half4(arg6).s2 < ((half)as_half(convert_ushort(arg0)))) v22 = as_half4(convert_ushort4(arg2)).s0;
    MIX1(as_ushort(v22));
    half v23 = (fmin(as_half4(convert_ushort4(arg2)).s2, -fabs(as_half2(convert_ushort2(arg3)).s1) - 0.25h));
    MIX1(as_ushort(v23));
    half v24 = v11.s3;
    *(global ushort *)(results + (own * 6 + 4) * 32) = as_ushort(v24);
    half2 v25 = ((half2)(v10.s3, as_half(convert_ushort(arg5))));
    if (v9 < as_half(convert_ushort(arg4))) v25 = as_half2(((ushort2)((as_ushort2(as_half2(convert_ushort2(arg1))) ^ as_ushort2(as_half4(arg6).s20)) & ((ushort2)(((ushort)0xbfff))))));
    MIX2(as_ushort2(v25));
    half v26 = as_half(((ushort)((as_ushort(as_half4(arg2).s0) - as_ushort(v13.s1)) & ((ushort)0xbfff))));
    MIX1(as_ushort(v26));
    half v27 = (-v13.s0);
    MIX1(as_ushort(v27));
    half4 v28 = (fmax((((half4)as_half(convert_ushort(arg4))) + as_half4(table7_301142[turn])), fabs(((half4)as_half(convert_ushort(arg5)))) + 0.25h));
    *(global ushort4 *)(results + (own * 6 + 5) * 32) = as_ushort4(v28);
    half8 v29 = (((half8)(v28.s2321, ((half4)v23))) - v10.s32671040);
    if (as_half(convert_ushort(arg5)) < v13.s1) v29 = (fabs(((half8)(((half4)(((half2)(as_half4(arg1).s3, v11.s3)), as_half2(arg0))), v13.s0111))));
    MIX8(as_ushort8(v29));
    half4 v30 = v13.s0010;
    if (v27 < v15.s1) v30.s3 = as_half4(arg2).s2;
    MIX4(as_ushort4(v30));
    half4 v31 = as_half4(table7_301142[turn]);
    MIX4(as_ushort4(v31));
    MIX1(arg0);
    MIX2(arg1);
    MIX4(arg2);
    MIX2(arg3);
    MIX1(arg4);
    MIX1(arg5);
    MIX4(arg6);
    MIX4(table7_301142[turn]);
  }
  sums[gid] = h;
}
