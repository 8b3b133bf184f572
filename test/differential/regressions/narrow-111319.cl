// Seed: 111319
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
constant char4 table3_111319[] = {((char4)(((char)0xff), ((char)0xff), ((char)0x80), ((char)0xff))), ((char4)(((char)0xff), ((char)0x32), ((char)0xc8), ((char)0xff))), ((char4)(((char)0x0), ((char)0xff), ((char)0x0), ((char)0x80))), ((char4)(((char)0x0), ((char)0x80), ((char)0x1), ((char)0x66))), ((char4)(((char)0xc), ((char)0xff), ((char)0xfd), ((char)0x7f))), ((char4)(((char)0x7f), ((char)0x0), ((char)0x7b), ((char)0x3))), ((char4)(((char)0x80), ((char)0x0), ((char)0x80), ((char)0x60))), ((char4)(((char)0xff), ((char)0x87), ((char)0x0), ((char)0xff))), ((char4)(((char)0xff), ((char)0xff), ((char)0x7f), ((char)0x0))), ((char4)(((char)0x7f), ((char)0x80), ((char)0x0), ((char)0x7f))), ((char4)(((char)0x0), ((char)0xff), ((char)0x7f), ((char)0x0))), ((char4)(((char)0x80), ((char)0x10), ((char)0xfd), ((char)0xb))), ((char4)(((char)0x0), ((char)0x80), ((char)0xff), ((char)0xff))), ((char4)(((char)0x1), ((char)0x88), ((char)0xd8), ((char)0x1))), ((char4)(((char)0x80), ((char)0x80), ((char)0x80), ((char)0x40))), ((char4)(((char)0x80), ((char)0x80), ((char)0x0), ((char)0x80)))};
constant uchar table4_111319[] = {((uchar)(((uchar)0x7f))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0xff))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0xff))), ((uchar)(((uchar)0xf))), ((uchar)(((uchar)0xff))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x1))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0xff))), ((uchar)(((uchar)0xfc))), ((uchar)(((uchar)0x0)))};
constant uchar table5_111319[] = {((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x2))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0xff))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0x4))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0xf))), ((uchar)(((uchar)0xd))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x81))), ((uchar)(((uchar)0x0))), ((uchar)(((uchar)0x80))), ((uchar)(((uchar)0x2f))), ((uchar)(((uchar)0x5)))};
constant long table6_111319[] = {((long)(((long)0xffffffffffffffff))), ((long)(((long)0xffffffffff000000))), ((long)(((long)0x8000000000000001))), ((long)(((long)0x713c2edfdde16b33))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0x69f162882bf89581))), ((long)(((long)0x7fffffffffffffff))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x1ffffffffff00))), ((long)(((long)0x8000000000000000))), ((long)(((long)0x0))), ((long)(((long)0x0))), ((long)(((long)0xe9aa6b0e6df7be4))), ((long)(((long)0xffffffffffffffff))), ((long)(((long)0x3a8cfacd0b89cda0)))};
kernel void program_111319(global ulong *sums, uchar2 arg0, long2 arg1, int arg2, global const int *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    short v8 = ((short)(((short)(arg0.odd)) * (convert_short3(table3_111319[turn].s123)).z));
    *(global short *)(results + (own * 6 + 0) * 32) = v8;
    int4 v9 = convert_int4_sat(((char4)(((char)0xe), ((char)0x1), ((char)0x0), ((char)0xff))));
    if ((((ushort)(arg1.lo)) < ((uint)(table4_111319[turn])))) v9 = convert_int4(((ulong4)(((ulong)(table5_111319[turn])))));
    MIX4(v9);
    short v10 = convert_short(((char)(in7[own])));
    MIX1(v10);
    char v11 = convert_char(((short)(table6_111319[turn])));
    MIX1(v11);
    short v12 = ((short)((((ushort)(table5_111319[turn])) < ((ushort)(table6_111319[turn]))) ? ((short)(((short)0x101))) : v10));
    *(global short *)(results + (own * 6 + 1) * 32) = v12;
    int v13 = convert_int(((short)(((short)0x4))));
    MIX1(v13);
    ushort2 v14 = convert_ushort2_sat(((char2)(((char)(v10)))));
    MIX2(v14);
    ushort2 v15 = ((((ushort2)(((ushort)0xd17b), ((ushort)0x0))) & ((ushort2)(((ushort)0xf), ((ushort)0x11)))) + as_ushort2(!((short2)(((short)(v10))))));
    MIX2(v15);
    ushort v16 = ((ushort)(((ushort)(all(convert_int4(arg1.xxxy)))) >> ((ushort)0x1)));
    *(global ushort *)(results + (own * 6 + 2) * 32) = v16;
    short v17 = convert_short(max(convert_int(((short)(v10 - ((short)(table5_111319[turn]))))), convert_int(((short)(((short)(v11)) + ((short)(((char)(v11 | ((char)(v14.s1)))))))))));
    MIX1(v17);
    uchar2 v18 = convert_uchar2(max(convert_int2(arg0), convert_int2(((uchar2)(((uchar)(table4_111319[turn])))))));
    MIX2(v18);
    long2 v19 = ((long2)(upsample(arg2, ((uint)(v13))), ((long)(table5_111319[turn] >> ((uint)(arg1.odd))))));
    MIX2(v19);
    ushort v20 = rotate(((ushort)(table4_111319[turn])), ((ushort)0x45));
    *(global ushort *)(results + (own * 6 + 3) * 32) = v20;
    char2 v21 = ((char2)(convert_char(v11)));
    MIX2(v21);
    ushort2 v22 = convert_ushort2(max(convert_int2(v14), convert_int2(v14)));
    if ((((ulong)(v10)) < ((ulong)(arg0.even)))) v22 = rotate(v14, ((ushort2)(((ushort)0x5), ((ushort)0xffff))));
    MIX2(v22);
    ushort v23 = ((ushort)(((ushort)(v10)) ^ ((ushort)(v13))));
    MIX1(v23);
    short v24 = convert_short(convert_uint(v17));
    *(global short *)(results + (own * 6 + 4) * 32) = v24;
    long v25 = as_long(abs(((long)(convert_long(v17) | ((long)0x1)))));
    MIX1(v25);
    short v26 = ((short)(((short)(((short)0x4f2a))) - v10));
    MIX1(v26);
    uint2 v27 = convert_uint2(as_short2(!convert_short2(v14)));
    MIX2(v27);
    long v28 = (((long)(v14.hi)) | v25);
    *(global long *)(results + (own * 6 + 5) * 32) = v28;
    int v29 = convert_int(((int)(v17)));
    if ((((short)(arg2)) & 64)) v29 = convert_int(((char)(v10)));
    MIX1(v29);
    char v30 = as_char(as_char(((uchar)(((uchar)0x43)))));
    MIX1(v30);
    int2 v31 = ((((int2)(((int)(((int)0x6))), v13)) >> ((int2)(((int)0x10)))) - (((int2)(((int)0x271069e0), ((int)0xffffff00))) >> ((int2)(((int)0x10)))));
    MIX2(v31);
  }
  sums[gid] = h;
}
