// Seed: 600109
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
kernel void program_600109(global ulong *sums, global const short *restrict in0, global const uint *restrict in1, global const char *restrict in2, global const uchar *in3, global const long *in4, global const char2 *in5, global const short *in6, global const int *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    ushort v8 = ((ushort)(~((ushort)(((ushort)0xb)))));
    *(global ushort *)(results + (own * 6 + 0) * 32) = v8;
    char4 v9 = (add_sat(((char4)(((char)0x1), ((char)0x0), ((char)0x43), ((char)0x0))), ((char4)(((char)(in7[own]))))) >> ((char4)(((char)0x1))));
    if ((((int)(in4[own])) != ((int)(((int)0x58fc425d))))) v9 = sub_sat(((char4)(((char)0x0), ((char)0xb0), ((char)0x0), ((char)0x0))), ((char4)(((char)0x81), ((char)0x1), ((char)0xff), ((char)0x1))));
    MIX4(v9);
    short v10 = ((short)((((double)(in1[own])) < in2[own]) ? in0[own] : in6[own]));
    if ((((double)(in1[own])) < ((double)((7245.5))))) v10 = ((short)(((short)(((short)0xff00))) & ((short)(in6[own]))));
    MIX1(v10);
    int v11 = convert_int(((char)(in2[own] - ((char)(((char)0x0))))));
    if ((((ushort)(in4[own])) & 2)) v11 = as_int(abs_diff(in7[own], in7[own]));
    MIX1(v11);
    int v12 = ((int)((bool)(convert_uint(((uint)(((uint)0xb)))) == in1[own])));
    *(global int *)(results + (own * 6 + 1) * 32) = v12;
    short2 v13 = rotate(((short2)(((short)0xdaa5), ((short)0x7ad9))), convert_short2(in5[own]));
    MIX2(v13);
    int v14 = add_sat(((int)((((long)(((int)(in4[own])))) - ((long)(in7[own]))))), in7[own]);
    MIX1(v14);
    char v15 = ((char)(~((char)(in2[own] >> ((char)0x1)))));
    if (((((short)(in5[own].lo)) < ((ushort)(in5[own].y))) || (((ulong)(((ulong)0x71abf5217951904b))) & 1))) v15 = mul_hi(((char)(v13.lo)), ((char)(((char)0x0))));
    MIX1(v15);
    uint v16 = as_uint(abs_diff(((uint)(((uint)0xfb34e151))), ((uint)(in7[own]))));
    *(global uint *)(results + (own * 6 + 2) * 32) = v16;
    char v17 = convert_char(in6[own]);
    MIX1(v17);
    uchar v18 = ((uchar)(~in3[own]));
    MIX1(v18);
    char v19 = ((char)(((char)(v15)) * ((char)(((char)0x3f)))));
    MIX1(v19);
    int v20 = ((int)((convert_short(((short)(v17))) == sub_sat(in7[own], in7[own])) ? in7[own] : ((int)(in7[own]))));
    *(global int *)(results + (own * 6 + 3) * 32) = v20;
    ushort v21 = ((ushort)(((ushort)(v18)) | ((ushort)(in5[own].s1))));
    MIX1(v21);
    char2 v22 = convert_char2(convert_int2(((char2)(((char)0x1), ((char)0x9c)))) - convert_int2(in5[own]));
    MIX2(v22);
    short v23 = convert_short(abs(convert_int(((short)(((short)0x7751))))));
    MIX1(v23);
    int2 v24 = ((int2)(~((int2)(((int)0x1), ((int)0x5c446c70)))));
    *(global int2 *)(results + (own * 6 + 4) * 32) = v24;
    uint4 v25 = convert_uint4_sat(((int4)(((int)(in3[own])))));
    MIX4(v25);
    char v26 = ((char)(((char)(v9.s3)) * ((char)(v20))));
    MIX1(v26);
    ushort v27 = popcount(((ushort)(((ushort)(v9.s0)) ^ ((ushort)(v16)))));
    MIX1(v27);
    char v28 = (v9).s3;
    *(global char *)(results + (own * 6 + 5) * 32) = v28;
    int2 v29 = ((((int2)(((int)0x0), ((int)0x1))) & ((int2)(((int)0xfff)))) >> ((int2)(((int)0x8))));
    if ((in4[own] == in4[own])) v29 = select(convert_int2(v13), ((int2)(((int)(in4[own])))), convert_int2(v25.s02));
    MIX2(v29);
    short v30 = ((short)(all(v9)));
    if ((v10 <= ((short)(v18)))) v30 = ((short)(((short)(v18)) << ((short)(in5[own].hi))));
    MIX1(v30);
    short v31 = as_short(abs_diff((((short16)(((short)(v15))))).s7, upsample(v17, in3[own])));
    MIX1(v31);
  }
  sums[gid] = h;
}
