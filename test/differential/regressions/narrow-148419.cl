// Seed: 148419
// Options: -cl-std=CL2.0 -DGENERIC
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
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_148419(global ulong *sums, global const uchar *in0, global const ushort *restrict in1, global const long4 *restrict in2, global const char2 *in3, global const ushort4 *restrict in4, global const int4 *restrict in5, global const ushort *in6, global const char4 *restrict in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    uint v8 = convert_uint(convert_ushort(max(convert_int(((ushort)(in1[own]))), convert_int(((ushort)(((ushort)0xd)))))));
    *(global uint *)(results + (own * 6 + 0) * 32) = v8;
    short4 v9 = convert_short4(max(convert_int4(convert_short4(convert_int4(((short4)(((short)(in1[own]))))) - convert_int4(((short4)(((short)(in1[own]))))))), convert_int4(convert_short4(in2[own]))));
    if (((((ulong)(((ulong)0x7f00))) == in0[own]) && (((int)(in7[own].w)) & 64))) v9 = as_short4((in4[own] + ((ushort)(in6[own]))));
    MIX4(v9);
    short v10 = ((short)(all(convert_char8(v9.s33323300))));
    MIX1(v10);
    int v11 = upsample(((short)(v8)), ((ushort)(((ushort)0xa843))));
    MIX1(v11);
    uchar v12 = ((uchar)(~in0[own]));
    *(global uchar *)(results + (own * 6 + 1) * 32) = v12;
    int v13 = convert_int(convert_short(((int)(v12))));
    MIX1(v13);
    long4 v14 = convert_long4(convert_uint4(in2[own]));
    MIX4(v14);
    ushort2 v15 = as_ushort2(abs_diff(((ushort2)(((ushort)(v13)))), convert_ushort2(in7[own].yy)));
    MIX2(v15);
    ushort4 v16 = as_ushort4(!((short4)(((short4)(((short)(v13)))) ? convert_short4(-convert_int4(((short4)(((short)(v11)))))) : convert_short4(-convert_int4(v9)))));
    *(global ushort4 *)(results + (own * 6 + 2) * 32) = v16;
    uchar v17 = convert_uchar(convert_int(v12) / (convert_int(convert_uchar(((short)(in1[own])))) | 1));
    MIX1(v17);
    char v18 = convert_char(convert_int(((char)(in4[own].s3))) - convert_int(((char)(((char)(((((short)(v14.x)) <= ((char)(in2[own].z))) || (in6[own] & 32)) ? ((char)(v14.s2)) : ((char)(v12)))) | convert_char(((ushort)(((ushort)0x10))))))));
    MIX1(v18);
    short4 v19 = (((short4)(((short)0x7f), ((short)0x0), ((short)0xb7d0), ((short)0x5ffb))) | v9);
    MIX4(v19);
    long2 v20 = ((long2)(convert_long2(convert_short2(in4[own].s10)) ? shuffle2(((long4)(((long)0x84966052a0dd5e60), ((long)0x7fffffff), ((long)0x101), ((long)0xe))), v14, convert_ulong2(in5[own].even)) : ((long2)(((long)(v12))))));
    *(global long2 *)(results + (own * 6 + 3) * 32) = v20;
    short2 v21 = upsample(as_char2(!in3[own]), ((uchar2)(((uchar)(v13)))));
    MIX2(v21);
    short v22 = convert_short(((long)(v8)));
    MIX1(v22);
    char4 v23 = as_char4(((ushort2)(((ushort)(v17)))));
    MIX4(v23);
    uchar v24 = convert_uchar(((uint)(in6[own])));
    *(global uchar *)(results + (own * 6 + 4) * 32) = v24;
    char v25 = ((char)(any(((long2)(((long)(in0[own])))))));
    MIX1(v25);
    uchar2 v26 = convert_uchar2(convert_char2(v21));
    MIX2(v26);
    uchar4 v27 = convert_uchar4(-convert_int4(((convert_uchar4(in3[own].s0001) << ((uchar4)(((uchar)0x0)))) | (((uchar4)(convert_uchar3(in2[own].xyz), v12)) >> ((uchar4)(((uchar)0x8)))))));
    MIX4(v27);
    uchar2 v28 = convert_uchar2(max(convert_int2(((uchar2)(((uchar)(v11))))), convert_int2(((uchar2)(((uchar)(v25)))))));
    *(global uchar2 *)(results + (own * 6 + 5) * 32) = v28;
    short2 v29 = (convert_short2(v21) % ((v21 & ((short2)(((short)0xfffd)))) | ((short2)(((short)0x1)))));
    MIX2(v29);
    char2 v30 = convert_char2(-convert_int2(convert_char2_sat(((double2)((3.25), (7453.0))))));
    MIX2(v30);
    int4 v31 = convert_int4(v14);
    MIX4(v31);
  }
  sums[gid] = h;
}
