// Seed: 310516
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
kernel void program_310516(global ulong *sums, global const char *restrict in0, global const char *in1, global const int *restrict in2, global const ushort *in3, global const ulong *restrict in4, global const ushort4 *restrict in5, global const short2 *in6, global const char2 *restrict in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    char4 v8 = as_char4(((ushort2)(((ushort)0x8001), ((ushort)0x1))));
    if ((((uint)(in2[own])) & 1)) v8 = convert_char4_sat(((long4)(((long)(in0[own])))));
    *(global char4 *)(results + (own * 6 + 0) * 32) = v8;
    char v9 = convert_char(in4[own]);
    if (((in4[own] >= in4[own]) && (((char)(in7[own].hi)) & 16))) v9 = ((char)(((char)(((char)(((char)0xfc))) >> ((char)0x0))) & ((char)0xf)));
    MIX1(v9);
    uchar v10 = convert_uchar(((short)(in3[own])));
    MIX1(v10);
    short v11 = convert_short_sat_rtp(((float)(in0[own])));
    MIX1(v11);
    short2 v12 = as_short2((((short2)(((short)(in4[own])))) > (((short2)(((short)0x1), ((short)0x251c))) << ((short2)(((short)0xe), ((short)0xff00))))));
    *(global short2 *)(results + (own * 6 + 1) * 32) = v12;
    short v13 = ((short)(!((ushort)(in4[own]))));
    MIX1(v13);
    uint v14 = (-(((uint)(in4[own])) + ((uint)(in1[own]))) * ((uint)(in7[own].hi)));
    MIX1(v14);
    uint v15 = ((uint)(all(((char16)(((char)0xff), ((char)0xa), ((char)0x20), ((char)0x27), ((char)0x1), ((char)0x1), ((char)0xff), ((char)0xcd), ((char)0x9), ((char)0x1), ((char)0x11), ((char)0x80), ((char)0x0), ((char)0x0), ((char)0xff), ((char)0x82))))));
    MIX1(v15);
    uint v16 = as_uint(convert_uchar4(((((uint4)(((uint)(v9)))) << ((uint4)(((uint)0x10)))) | (convert_uint4(v12.s1010) >> ((uint4)(((uint)0x10)))))));
    *(global uint *)(results + (own * 6 + 2) * 32) = v16;
    uchar2 v17 = ((uchar2)(~((uchar2)(((uchar)(v9))))));
    MIX2(v17);
    int v18 = ((int)((mul_hi(min(((uint)(((uint)0xffffff00))), v16), convert_uint(((ushort)(((ushort)0x98a9))))) - ((uint)(in6[own].x)))));
    if ((in4[own] == ((ulong)(((ulong)0xfffffffffffffffe))))) v18 = ((int)(any(((long2)(((long)(v9)))))));
    MIX1(v18);
    char v19 = ((char)(convert_char(((char)(v12.even))) ^ in1[own]));
    MIX1(v19);
    uchar2 v20 = convert_uchar2(convert_int2(as_uchar2(abs_diff(((char2)(((char)(v9)))), ((char2)(((char)(in0[own]))))))) / (convert_int2(((uchar2)(((uchar)0xf1), ((uchar)0x22)))) | 1));
    *(global uchar2 *)(results + (own * 6 + 3) * 32) = v20;
    uchar2 v21 = as_uchar2((convert_char2(in7[own])).xy && in7[own]);
    MIX2(v21);
    char v22 = convert_char(((short)(((short)0xff00))));
    if ((in2[own] & 2)) v22 = clamp(v19, ((char)0xcb), ((char)0x35));
    MIX1(v22);
    char4 v23 = convert_char4(abs(convert_int4(as_char4((v8 <= v8)))));
    if ((((uchar)(in7[own].s1)) & 1)) v23 = rotate(v8, ((char4)(((char)0x10))));
    MIX4(v23);
    int v24 = convert_int(rhadd(((int)(in0[own])), in2[own]));
    *(global int *)(results + (own * 6 + 4) * 32) = v24;
    char v25 = convert_char(((short)(v9)));
    MIX1(v25);
    char v26 = min(((char)(((char)0xa))), in1[own]);
    MIX1(v26);
    ulong2 v27 = ((convert_ulong2(in7[own]) >> ((ulong2)(((ulong)0x20)))) * (((ulong2)(((ulong)(v10)))) >> ((ulong2)(((ulong)0x20)))));
    MIX2(v27);
    short2 v28 = convert_short2(-convert_int2(in6[own]));
    *(global short2 *)(results + (own * 6 + 5) * 32) = v28;
    int v29 = convert_int(((long)((bool)(v25 != ((uint)(in4[own]))))));
    MIX1(v29);
    char2 v30 = ((as_char2((convert_uchar2(v8.lo) * v10)) >> ((char2)(((char)0x4)))) * (convert_char2(abs(convert_int2(in7[own]))) >> ((char2)(((char)0x4)))));
    MIX2(v30);
    char v31 = ((char)(((char)(((char)(((long)(v22)))) >> ((char)0x4))) - ((char)(as_char(abs_diff(((char)(in3[own] >> in4[own])), ((char)(((char)0x3))))) >> ((char)0x4)))));
    MIX1(v31);
  }
  sums[gid] = h;
}
