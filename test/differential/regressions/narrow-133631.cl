// Seed: 133631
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
constant uchar4 table0_133631[] = {((uchar4)(((uchar)0x0), ((uchar)0x0), ((uchar)0x62), ((uchar)0x0))), ((uchar4)(((uchar)0x0), ((uchar)0xff), ((uchar)0xff), ((uchar)0xff))), ((uchar4)(((uchar)0x9), ((uchar)0x0), ((uchar)0xff), ((uchar)0x7f))), ((uchar4)(((uchar)0x80), ((uchar)0xff), ((uchar)0xff), ((uchar)0x0))), ((uchar4)(((uchar)0x0), ((uchar)0x5d), ((uchar)0x7f), ((uchar)0x1))), ((uchar4)(((uchar)0x0), ((uchar)0x0), ((uchar)0xff), ((uchar)0x80))), ((uchar4)(((uchar)0x80), ((uchar)0xbb), ((uchar)0x0), ((uchar)0x80))), ((uchar4)(((uchar)0x7f), ((uchar)0xfc), ((uchar)0x0), ((uchar)0xff))), ((uchar4)(((uchar)0x0), ((uchar)0x2), ((uchar)0xff), ((uchar)0x6d))), ((uchar4)(((uchar)0xff), ((uchar)0xc), ((uchar)0x80), ((uchar)0x7f))), ((uchar4)(((uchar)0xae), ((uchar)0xff), ((uchar)0x0), ((uchar)0xfd))), ((uchar4)(((uchar)0x9c), ((uchar)0x1), ((uchar)0xc), ((uchar)0x0))), ((uchar4)(((uchar)0x5), ((uchar)0xff), ((uchar)0xaf), ((uchar)0xfc))), ((uchar4)(((uchar)0x80), ((uchar)0x0), ((uchar)0xc7), ((uchar)0x80))), ((uchar4)(((uchar)0xac), ((uchar)0x0), ((uchar)0x80), ((uchar)0x80))), ((uchar4)(((uchar)0x5e), ((uchar)0x7f), ((uchar)0x0), ((uchar)0x80)))};
constant short2 table3_133631[] = {((short2)(((short)0x1), ((short)0x8909))), ((short2)(((short)0x1), ((short)0xffff))), ((short2)(((short)0x0), ((short)0x0))), ((short2)(((short)0xffff), ((short)0x2))), ((short2)(((short)0xffff), ((short)0xffff))), ((short2)(((short)0x8000), ((short)0x8001))), ((short2)(((short)0x7fff), ((short)0x0))), ((short2)(((short)0x0), ((short)0x8000))), ((short2)(((short)0xa2dc), ((short)0x0))), ((short2)(((short)0xc70d), ((short)0x8000))), ((short2)(((short)0x8000), ((short)0x8000))), ((short2)(((short)0x8000), ((short)0x0))), ((short2)(((short)0x1), ((short)0x2))), ((short2)(((short)0x1), ((short)0x8000))), ((short2)(((short)0x858), ((short)0xffff))), ((short2)(((short)0x0), ((short)0xffff)))};
kernel void program_133631(global ulong *sums, int arg1, char2 arg2, global const short *in4, global const short *in5, global const uint *in6, global const short *in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    short4 v8 = convert_short4(max(convert_int4(convert_short4(((ushort4)(((ushort)(in5[own])))))), convert_int4(convert_short4(convert_char4(arg2.s1111)))));
    *(global short4 *)(results + (own * 6 + 0) * 32) = v8;
    short v9 = convert_short(((ushort)((uint)((ushort)(table0_133631[turn].w)) * ((ushort)(table3_133631[turn].even)))));
    if ((((ushort)(table3_133631[turn].odd)) & 1)) v9 = ((short)((((char)(arg1)) > ((char)(v8.s0))) ? in5[own] : in5[own]));
    MIX1(v9);
    short v10 = as_short(rhadd(in5[own], in4[own]));
    MIX1(v10);
    int v11 = ((int)((mul24(((uint)(in4[own])) >> 9, ((uint)(table3_133631[turn].even)) >> 24) * (in6[own] + in6[own]))));
    MIX1(v11);
    short v12 = convert_short(-convert_int(as_short(shuffle(arg2, ((uchar2)(((uchar)(in7[own]))))))));
    if ((((uchar)(((uchar)0xff))) > ((uchar)(((uchar)0x0))))) v12 = convert_short(-convert_int(((short)(((short)0xb)))));
    *(global short *)(results + (own * 6 + 1) * 32) = v12;
    short v13 = ((short)(((short)(~((short)(((short)0xff7f))))) | ((short)((in6[own] <= ((char)(((char)0x8)))) ? v10 : convert_short(((long)(in6[own])))))));
    MIX1(v13);
    uchar4 v14 = (table0_133631[turn] % ((uchar4)(((uchar)0x7))));
    MIX4(v14);
    short2 v15 = convert_short2_sat(shuffle(((ushort2)(((ushort)(in7[own])))), convert_ushort2(arg2)));
    MIX2(v15);
    char2 v16 = hadd(convert_char2(table3_133631[turn]), min(convert_char2(v8.odd), convert_char2(arg2)));
    if ((arg1 < ((uchar)(in4[own])))) v16 = (((char2)(((char)0x1), ((char)0xff))) & ((char2)(((char)0x7), ((char)0x95))));
    *(global char2 *)(results + (own * 6 + 2) * 32) = v16;
    short v17 = (convert_short4(table3_133631[turn].yyyy)).w;
    MIX1(v17);
    uchar2 v18 = convert_uchar2(convert_long2(v8.s31));
    MIX2(v18);
    char2 v19 = rhadd(((char2)(((char)(in4[own])))), convert_char2_sat(arg2));
    MIX2(v19);
    short v20 = as_short(convert_ushort(((ushort)(table3_133631[turn].odd))));
    *(global short *)(results + (own * 6 + 3) * 32) = v20;
    int2 v21 = as_int2((as_uint2(abs_diff(((int2)(((int)0x3fff00), ((int)0x5d479a41))), convert_int2(v19))) * (((uint2)(((uint)0xffff0000), ((uint)0xeaa83053))) % ((uint2)(((uint)0xffff0000))))));
    MIX2(v21);
    int2 v22 = ((convert_int2(v14.s20) >> ((int2)(((int)0x8)))) & ((int2)(((int)0x3ff00))));
    MIX2(v22);
    ushort v23 = ((ushort)(((ushort)(clamp(((uchar)(in7[own])), ((uchar)0x1e), ((uchar)0x3c)))) * ((ushort)(as_uchar(abs(((char)(((char)(table0_133631[turn].s3)) | ((char)0x1)))))))));
    MIX1(v23);
    uint v24 = convert_uint(convert_int(in5[own]));
    *(global uint *)(results + (own * 6 + 4) * 32) = v24;
    long v25 = ((long)(any(convert_short4(v15.xxyy))));
    MIX1(v25);
    short v26 = convert_short(v23);
    MIX1(v26);
    short4 v27 = as_short4((((ushort4)(((ushort)(v10)))) < convert_ushort4(v16.s0111)));
    MIX4(v27);
    char4 v28 = (((char4)(((char)0x0), ((char)0x0), ((char)0x0), ((char)0xff))) & as_char4(!convert_char4(max(convert_int4(((char4)(((char)0xd), ((char)0x1), ((char)0x0), ((char)0x0)))), convert_int4(convert_char4(arg2.s1011))))));
    *(global char4 *)(results + (own * 6 + 5) * 32) = v28;
    short2 v29 = convert_short2(-convert_int2(v15));
    MIX2(v29);
    char v30 = add_sat(((char)(all(convert_char16(v16.s0111111111001111)))), convert_char(((int)(table3_133631[turn].even))));
    MIX1(v30);
    ushort2 v31 = (((ushort16)(((ushort)(in7[own]))))).s0f;
    MIX2(v31);
  }
  sums[gid] = h;
}
