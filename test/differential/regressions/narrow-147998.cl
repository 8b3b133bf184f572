// Seed: 147998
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
kernel void program_147998(global ulong *sums, global const short *restrict in0, global const char2 *in1, global const uchar2 *restrict in2, global const int *in3, global const ushort *restrict in4, global const long4 *restrict in5, global const int4 *restrict in6, global const short *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    ushort v8 = convert_ushort(max(convert_int(convert_ushort(abs(convert_int(((ushort)(in6[own].s3)))))), convert_int(in4[own])));
    if ((((long)(in1[own].even)) > ((long)(in3[own])))) v8 = convert_ushort(in7[own]);
    *(global ushort *)(results + (own * 6 + 0) * 32) = v8;
    ushort2 v9 = convert_ushort2(convert_int2(((ushort2)(((ushort)0x0), ((ushort)0x0)))) / (convert_int2(convert_ushort2(in1[own])) | 1));
    MIX2(v9);
    long4 v10 = ((long4)(rotate(convert_long2(in1[own]), convert_long2(in6[own].lo)), ((long2)(((long)(v8))))));
    MIX4(v10);
    uint v11 = sub_sat(((uint)(in2[own].even)), ((uint)(in0[own])));
    MIX1(v11);
    char2 v12 = as_char2(!convert_uchar2_sat(in1[own]));
    *(global char2 *)(results + (own * 6 + 1) * 32) = v12;
    char v13 = ((char)(((char)((((uchar)(in1[own].lo)) & 32) ? ((char)(in6[own].x)) : ((char)(in4[own])))) ^ ((char)(((char)(v8)) ^ ((char)(((char)0x1)))))));
    MIX1(v13);
    short4 v14 = shuffle2(((short2)(((short)(in0[own])))), as_short2(((ushort2)(((ushort)0x9), ((ushort)0xfffc))) && ((ushort2)(((ushort)0xc968), ((ushort)0x1ac7)))), convert_ushort4(in6[own]));
    MIX4(v14);
    short v15 = convert_short(convert_int(((short)(((short)(in6[own].s0)) - ((short)(v8))))) - convert_int(((short)(((short)0x0)))));
    MIX1(v15);
    short v16 = ((short)(~in7[own]));
    *(global short *)(results + (own * 6 + 2) * 32) = v16;
    char v17 = convert_char(((int)(((uint)(((uint)0xff000000))) | ((short)(in1[own].s1)))));
    MIX1(v17);
    short v18 = ((short)(~v15));
    MIX1(v18);
    short v19 = ((short)(in7[own] * in7[own]));
    MIX1(v19);
    uchar v20 = ((uchar)(convert_uchar(max(convert_int(((uchar)(((uchar)0x59)))), convert_int(((uchar)(v14.y))))) * ((uchar)(v9.hi))));
    *(global uchar *)(results + (own * 6 + 3) * 32) = v20;
    int4 v21 = (in6[own] ^ in6[own]);
    MIX4(v21);
    int2 v22 = ((int2)(((int)(v16)), rotate(in3[own], ((int)0x1c))));
    MIX2(v22);
    int4 v23 = add_sat(v21, v21);
    MIX4(v23);
    uchar v24 = ((uchar)(sub_sat(((uchar)(v17)), as_uchar(abs_diff(((uchar)(((uchar)0x7))), ((uchar)(v22.lo))))) && ((uchar)((bool)(((char)(v17 | v13)) >= ((short)(in1[own].odd)))))));
    *(global uchar *)(results + (own * 6 + 4) * 32) = v24;
    char v25 = hadd(((char)(v22.hi)), v13);
    MIX1(v25);
    short v26 = as_short(abs_diff(v8, v8));
    MIX1(v26);
    long v27 = convert_long(convert_short(max(convert_int(((short)(v23.y))), convert_int(in7[own]))));
    MIX1(v27);
    ushort v28 = ((ushort)((uint)((ushort)(in6[own].w)) * convert_ushort(convert_int(((ushort)(((ushort)0xbe03)))) + convert_int(((ushort)(((ushort)0xffff)))))));
    *(global ushort *)(results + (own * 6 + 5) * 32) = v28;
    short2 v29 = rotate(convert_short2(convert_int2(((short2)(((short)(v15))))) + convert_int2(((short2)(((short)(v15)))))), ((short2)(((short)0x11))));
    MIX2(v29);
    ulong v30 = (((ulong)(in6[own].z)) * ((ulong)(v16)));
    if ((((short)(in5[own].s3)) & 4)) v30 = (((ulong)(in1[own].s0)) | ((ulong)(in1[own].y)));
    MIX1(v30);
    int4 v31 = convert_int4(convert_uchar4(convert_short4(in2[own].yyxy)));
    MIX4(v31);
  }
  sums[gid] = h;
}
