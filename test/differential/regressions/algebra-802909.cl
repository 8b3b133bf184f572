// Seed: 802909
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
kernel void program_802909(global ulong *sums, global const int *restrict in0, global const ulong *restrict in1, global const int *restrict in2, global const uint *restrict in3, global const ulong *in4, global const uint *restrict in5, global const uint *in6, global const long *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    int v8 = ((int)(convert_uint(((uint)(in7[own])))));
    *(global int *)(results + (own * 6 + 0) * 32) = v8;
    uint v9 = convert_uint_sat(((short)(in5[own])));
    MIX1(v9);
    uint v10 = ((uint)(((uint)(in6[own])) - (((uint)(in6[own] + in5[own] < in6[own])) < ((uint)(in6[own])))));
    MIX1(v10);
    ulong v11 = ((ulong)(((ulong)(any(((char4)(((char)(in1[own]))))))) + ((ulong)(((int)(abs_diff(((uint)(in0[own])), ((uint)(in0[own])))))))));
    MIX1(v11);
    int v12 = ((int)(in5[own] - ((uint)(in5[own] * in5[own] + in5[own])) > in5[own]));
    *(global int *)(results + (own * 6 + 1) * 32) = v12;
    ulong v13 = ((ulong)(as_ulong(((uint2)(((uint)(in4[own]))))) * in4[own]));
    MIX1(v13);
    uint v14 = ((uint)(~in6[own]));
    MIX1(v14);
    uint v15 = ((uint)(-((uint)(in0[own] > 0 ? ((int)(in7[own])) : ((int)(in7[own]))))));
    MIX1(v15);
    ulong v16 = ((ulong)(((long)(((long)(in0[own])) == convert_long(((uint)(in0[own]))) ? ((long)(in7[own])) : convert_long(((uint)(in0[own])))))));
    *(global ulong *)(results + (own * 6 + 2) * 32) = v16;
    ulong v17 = ((ulong)(-(((ulong)(((ulong)(((ulong)0xfffffdffffffffff))))) <= ((ulong)(-(((long)(in2[own])) <= ((long)(in2[own]))))))));
    MIX1(v17);
    uint v18 = ((uint)(((uint)(v15)) + (((uint)(((int)(in4[own])) ^ ((int)(((int)(v15)) == ((int)(in4[own])) ? ((int)(in4[own])) : ((int)(in4[own])))))) < ((uint)(((int)(in3[own])) | ((int)(((int)0x3))))))));
    MIX1(v18);
    int v19 = ((int)(((uint)(in2[own])) - ((uint)(in0[own]))));
    MIX1(v19);
    ulong v20 = ((ulong)(((ulong)(((ulong)(in0[own])) + ((ulong)(((ulong)0x3365fa57b65830ba))) - ((ulong)(in7[own] | ((long)(in7[own])))))) + ((ulong)(v11)) < ((ulong)(((ulong)(in0[own])) + ((ulong)(((ulong)0x3365fa57b65830ba))) - ((ulong)(in7[own] | ((long)(in7[own]))))))));
    *(global ulong *)(results + (own * 6 + 3) * 32) = v20;
    uint v21 = as_uint(abs(((int)(((int)(((int)(-(((int)(((int)0x2c144692))) <= ((int)(in4[own]))))) == ((int)(~v15)) ? ((int)(v15)) : ((int)(~v15)))) | ((int)0x1)))));
    MIX1(v21);
    uint v22 = ((uint)(((uint)(min(in6[own], in6[own]))) + (((uint)(((uint)0x7fff))) << ((uint)(v11))) < ((uint)(min(in6[own], in6[own])))));
    MIX1(v22);
    uint v23 = ((uint)((((uint)(((int)(in3[own])) ^ ((int)(in3[own])))) > in3[own]) - (((uint)(((int)(in3[own])) ^ ((int)(in3[own])))) < in3[own])));
    MIX1(v23);
    int v24 = ((int)((((int)(((uint)(in3[own] + in3[own] < in3[own])) + (((uint)(((uint)0x3de139d6))) < in3[own]))) != ((short)(in3[own]))) ? ((int)(in3[own] - ((uint)(in2[own])) > in3[own])) : ((int)(((int)(in7[own])) >> in2[own]))));
    *(global int *)(results + (own * 6 + 4) * 32) = v24;
    uint v25 = ((uint)(all(((short2)(((short)(in1[own])))))));
    MIX1(v25);
    long v26 = ((long)(((ulong)(in7[own] == in7[own] ? in7[own] : in7[own])) - ((ulong)(((ulong)(((ulong)0xffffffffffffff00))) + ((ulong)(((ulong)0x0))) - in1[own]))));
    MIX1(v26);
    ulong v27 = ((ulong)(((long)(in4[own] + (((ulong)(((ulong)0x400000000000000))) & in4[own]))) < ((long)(((ulong)(in4[own] - in4[own])) * ((ulong)(((ulong)(((ulong)(in4[own])) + ((ulong)(in4[own])) < ((ulong)(in4[own])))) - (((ulong)(((ulong)(in4[own])) - ((ulong)(((ulong)0x86994be6dcf11da1))))) < ((ulong)(in4[own] + ((ulong)(in4[own]))))))))) ? ((long)(in4[own] + (((ulong)(((ulong)0x400000000000000))) & in4[own]))) : ((long)(in4[own]))));
    MIX1(v27);
    ulong v28 = ((ulong)(((ulong)(in1[own])) - ((ulong)(((int)(in1[own]))))));
    *(global ulong *)(results + (own * 6 + 5) * 32) = v28;
    long v29 = ((long)(((long)(((long)(((ulong)(min(((ulong)(((ulong)0x29c45a66ad410faf))), ((ulong)(in7[own]))))) * ((ulong)(in3[own]))))))));
    MIX1(v29);
    ulong v30 = ((ulong)(((int)((((uint)(((int)(in7[own])) & in0[own])) * ((uint)(~((uint)(in0[own])))))))));
    MIX1(v30);
    int v31 = convert_int(((int)(((uint)(v15 - ((uint)(((uint)0xb))))) - ((uint)(v15 + v15 < v15)) > ((uint)(v15 - ((uint)(((uint)0xb))))))));
    MIX1(v31);
  }
  sums[gid] = h;
}
