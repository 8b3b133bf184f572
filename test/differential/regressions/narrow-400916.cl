// Seed: 400916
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
kernel void program_400916(global ulong *sums, global const short2 *in0, global const char *restrict in1, global const int *in2, global const int2 *restrict in3, global const short *restrict in4, global const short4 *restrict in5, global const uchar *in6, global const uchar *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    uchar v8 = ((uchar)(in4[own] & ((uint)(in4[own]))));
    *(global uchar *)(results + (own * 6 + 0) * 32) = v8;
    long v9 = (convert_long(in4[own]) % ((as_long(abs_diff(((long)(in2[own])), convert_long(in2[own]))) & ((long)0xfffffffffffffffd)) | ((long)0x1)));
    MIX1(v9);
    char2 v10 = ((convert_char2(in5[own].hi) >> ((char2)(((char)0x4)))) + (((char2)(((char)(v9)))) >> ((char2)(((char)0x4)))));
    MIX2(v10);
    int2 v11 = (convert_int2(hadd(((uint2)(((uint)(in6[own])))), convert_uint2(in3[own]))) ^ convert_int2_sat(((uint2)(((uint)(in6[own]))))));
    MIX2(v11);
    uchar v12 = convert_uchar(((short)(in4[own] % ((short)0x1))));
    *(global uchar *)(results + (own * 6 + 1) * 32) = v12;
    int v13 = convert_int_sat(((char)(in4[own])));
    MIX1(v13);
    ushort v14 = (((ushort8)(((ushort)(in6[own]))))).s0;
    MIX1(v14);
    int2 v15 = bitselect(in3[own], v11, ((int2)(((int)0xbb47a72a), ((int)0xb2e1f7a1))));
    MIX2(v15);
    int2 v16 = convert_int2(((short2)(((short)(in6[own])))));
    *(global int2 *)(results + (own * 6 + 2) * 32) = v16;
    short v17 = convert_short(convert_int(((short)(convert_uint(in1[own]) & in2[own]))) + convert_int(as_short(abs(((short)(((short)(((short)(((short)0x4198))))) | ((short)0x1)))))));
    MIX1(v17);
    int v18 = as_int(abs(((int)((v13 ^ rotate(v13, ((int)0x5))) | ((int)0x1)))));
    MIX1(v18);
    short2 v19 = convert_short2(in0[own]);
    if ((((uint)(in5[own].z)) & 1)) v19 = convert_short2(((char2)(((char)(in2[own])))));
    MIX2(v19);
    char v20 = ((char)(as_char(((char)(((char)(((char)(((char)0xa))) >> ((char)0x5))) & ((char)0x0)))) & convert_char(((ushort)(in7[own])))));
    if (((v14 >= ((ushort)(in5[own].z))) && (((uint)(v9)) & 16))) v20 = ((char)(((char)(((char)(in7[own])) << ((char)0x4))) | ((char)(((char)(((char)0x1))) >> ((char)0x4)))));
    *(global char *)(results + (own * 6 + 3) * 32) = v20;
    int2 v21 = convert_int2(((char2)(((char)(v14)))));
    MIX2(v21);
    char v22 = ((char)(((ulong)(in6[own])) ^ convert_ushort(in6[own])));
    MIX1(v22);
    short v23 = as_short(((ushort)(((ushort)0xffe0))));
    MIX1(v23);
    long2 v24 = as_long2(((((((ulong2)(((ulong)0x7fff), ((ulong)0x100000000001))) * ((ulong2)(((ulong)(in2[own]))))) >> ((ulong2)(((ulong)0x20)))) - (((ulong2)(((ulong)(v13)))) >> ((ulong2)(((ulong)0x20))))) + ((((ulong2)(((ulong)(v14)))) & ((ulong2)(((ulong)0xffffffffffc00000)))) >> ((ulong2)(((ulong)0x16))))));
    *(global long2 *)(results + (own * 6 + 4) * 32) = v24;
    int4 v25 = (convert_int4(convert_char4(v15.s1001))).s2311;
    MIX4(v25);
    ushort2 v26 = convert_ushort2(convert_long2(clz(((ushort2)(((ushort)0x1), ((ushort)0xffff))))));
    MIX2(v26);
    long2 v27 = ((long2)((((uchar)(((uchar)0x0))) > ((uchar)(all(((int16)(((int)(in1[own])))))))) ? upsample(convert_int2(v15), convert_uint2(v15)) : convert_long2(in3[own])));
    MIX2(v27);
    uint2 v28 = (((((uint2)(((uint)(v14)), ((uint)(in3[own].lo)))) & ((uint2)(((uint)0xfffff)))) >> ((uint2)(((uint)0x1a)))) * as_uint(abs_diff(((uint)(in5[own].w)), ((uint)(v26.s0)))));
    *(global uint2 *)(results + (own * 6 + 5) * 32) = v28;
    short v29 = ((short)(convert_short_sat((((uint)(v23)) ^ ((uint)(v23)))) * convert_short(convert_int((convert_short8(v27.s11001111)).s7) - convert_int(((short)(v17 + ((short)(((short)0x1)))))))));
    MIX1(v29);
    char v30 = as_char(((uchar)(((uchar)(in2[own])) ^ ((uchar)(((uchar)0x67))))));
    MIX1(v30);
    ushort4 v31 = convert_ushort4(convert_int4(((ushort4)(((short4)(((short)0x0), ((short)0x100), ((short)0xdb5f), ((short)0x386e))) ? convert_ushort4(v15.s0010) : ((ushort4)(((ushort)(v14))))))) - convert_int4(convert_ushort4(((char4)(((char)(in2[own])))))));
    MIX4(v31);
  }
  sums[gid] = h;
}
