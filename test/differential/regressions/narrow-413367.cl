// Seed: 413367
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
constant char4 table3_413367[] = {((char4)(((char)0xff), ((char)0x80), ((char)0x7f), ((char)0x62))), ((char4)(((char)0xf0), ((char)0x10), ((char)0xff), ((char)0xff))), ((char4)(((char)0xff), ((char)0x0), ((char)0x80), ((char)0x8c))), ((char4)(((char)0x0), ((char)0x7f), ((char)0x0), ((char)0x8b))), ((char4)(((char)0x7f), ((char)0x80), ((char)0xdf), ((char)0x0))), ((char4)(((char)0xff), ((char)0xff), ((char)0x7), ((char)0x80))), ((char4)(((char)0x0), ((char)0xfb), ((char)0x80), ((char)0xff))), ((char4)(((char)0xb), ((char)0xff), ((char)0x0), ((char)0x1))), ((char4)(((char)0x80), ((char)0x0), ((char)0x0), ((char)0x80))), ((char4)(((char)0x7f), ((char)0x0), ((char)0x4e), ((char)0x0))), ((char4)(((char)0x11), ((char)0x5), ((char)0x0), ((char)0xff))), ((char4)(((char)0xff), ((char)0x80), ((char)0x0), ((char)0x80))), ((char4)(((char)0x80), ((char)0x19), ((char)0x0), ((char)0x0))), ((char4)(((char)0xff), ((char)0x0), ((char)0x80), ((char)0x0))), ((char4)(((char)0xff), ((char)0xff), ((char)0x7f), ((char)0x7f))), ((char4)(((char)0xf8), ((char)0x80), ((char)0xff), ((char)0x0)))};
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_413367(global ulong *sums, ulong2 arg0, short arg1, char arg2, global const short *in4, global const int2 *in5, global const char *restrict in6, global const short *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    short v8 = convert_short(((uchar)(in5[own].lo)));
    *(global short *)(results + (own * 6 + 0) * 32) = v8;
    uchar2 v9 = ((uchar2)(((uchar)(arg2)), ((uchar)(v8))));
    MIX2(v9);
    ushort4 v10 = (-((ushort4)(((ushort)(arg2)))) + as_ushort4((((ushort4)(((ushort)(arg2)))) / ((ushort4)(((ushort)0x7))))));
    MIX4(v10);
    uchar v11 = convert_uchar(abs(convert_int(((uchar)(v8)))));
    MIX1(v11);
    uchar4 v12 = ((((uchar4)(((uchar)(arg1)))) >> ((uchar4)(((uchar)0x4)))) * (convert_uchar4(in5[own].s0111) >> ((uchar4)(((uchar)0x4)))));
    *(global uchar4 *)(results + (own * 6 + 1) * 32) = v12;
    char2 v13 = ((((char2)(((char)0x7d), ((char)0x80))) >> ((char2)(((char)0x4)))) * (((char2)(((char)(in4[own])))) >> ((char2)(((char)0x4)))));
    MIX2(v13);
    char4 v14 = clamp(convert_char4(v10), ((char4)(((char)0xbe))), ((char4)(((char)0x42))));
    MIX4(v14);
    uchar v15 = ((uchar)(((char)(arg2)) || in6[own]));
    if ((((ushort)(arg1)) & 1)) v15 = as_uchar(abs_diff(((char)(v12.s1)), in6[own]));
    MIX1(v15);
    short2 v16 = (convert_short2_sat(as_int2((-convert_uint2(arg0) - convert_uint2(in5[own])))) ^ clamp(convert_short2(arg0), ((short2)(((short)0xffa6))), ((short2)(((short)0x5a)))));
    *(global short2 *)(results + (own * 6 + 2) * 32) = v16;
    short v17 = ((short)(convert_short(((ulong)(v12.w))) / ((short)0x7)));
    MIX1(v17);
    uchar2 v18 = ((uchar2)(~(((uchar4)(((uchar)0x1), ((uchar)0xe8), ((uchar)0x0), ((uchar)0x48)))).zz));
    MIX2(v18);
    char2 v19 = (convert_char2(convert_int2(convert_char2(arg0)) / (convert_int2(((char2)(((char)(in6[own]))))) | 1)) << ((char2)(((char)0x6))));
    if ((in6[own] & 8)) v19 = convert_char2(((short2)(((short)(arg2)))));
    MIX2(v19);
    ulong v20 = convert_ulong_sat_rtn(((double)(v15)));
    *(global ulong *)(results + (own * 6 + 3) * 32) = v20;
    short v21 = convert_short(((long)(v17)));
    MIX1(v21);
    uchar v22 = ((uchar)(convert_uchar(arg2) % ((uchar)0x7)));
    MIX1(v22);
    uchar v23 = ((uchar)(convert_uchar(convert_int(((uchar)(in6[own]))) / (convert_int(v15) | 1)) * clamp(((uchar)(((uchar)0x1))), ((uchar)0x1c), ((uchar)0x39))));
    MIX1(v23);
    char v24 = mad_sat(min(arg2, in6[own]), ((char)(((ushort)(arg0.s1)) >> ((uint)(v10.s1)))), arg2);
    *(global char *)(results + (own * 6 + 4) * 32) = v24;
    short2 v25 = convert_short2(convert_ushort2(v10.odd));
    MIX2(v25);
    ushort v26 = ((ushort)((bool)(convert_ushort(((int)(in5[own].s0))) & 64)));
    MIX1(v26);
    int2 v27 = convert_int2(convert_int2(v10.wz));
    MIX2(v27);
    short v28 = convert_short(arg2);
    if ((((ulong)(v27.s1)) != ((ulong)(v12.s3)))) v28 = ((short)(((short)(arg1)) + in7[own]));
    *(global short *)(results + (own * 6 + 5) * 32) = v28;
    long4 v29 = upsample(((int4)(((int)(v28)))), upsample(v10, v10));
    if ((((ushort)(v17)) >= v26)) v29 = as_long4(((uint8)(((uint)0xffffffff), ((uint)0x837596ac), ((uint)0xa8f66da9), ((uint)0x7), ((uint)0xffffffff), ((uint)0x7f00), ((uint)0x68eb5239), ((uint)0x0))));
    MIX4(v29);
    short v30 = convert_short(max(convert_int(as_short(convert_char2(((short2)(((short)(arg1))))))), convert_int(((short)(((short)(arg2)) * ((short)(in6[own])))))));
    MIX1(v30);
    long2 v31 = mul_hi((convert_long2(v27) % ((((long2)(((long)(in4[own])))) & ((long2)(((long)0xfffffffffffffffd)))) | ((long2)(((long)0x1))))), as_long2((arg0 > ((ulong2)(((ulong)0x52e43040d0e68347), ((ulong)0x400000001))))));
    MIX2(v31);
  }
  sums[gid] = h;
}
