// Seed: 25771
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
constant short table2_25771[] = {((short)(((short)0xfff9))), ((short)(((short)0x0))), ((short)(((short)0x7fff))), ((short)(((short)0x0))), ((short)(((short)0x8000))), ((short)(((short)0xffff))), ((short)(((short)0x5))), ((short)(((short)0x2480))), ((short)(((short)0x8000))), ((short)(((short)0x3))), ((short)(((short)0x8000))), ((short)(((short)0xd60))), ((short)(((short)0x3))), ((short)(((short)0xffff))), ((short)(((short)0x8000))), ((short)(((short)0xffff)))};
constant ushort table3_25771[] = {((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x8000))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x4af3))), ((ushort)(((ushort)0x8000))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x81))), ((ushort)(((ushort)0xffff))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0xb))), ((ushort)(((ushort)0x3c43))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x1))), ((ushort)(((ushort)0x5))), ((ushort)(((ushort)0x8000))), ((ushort)(((ushort)0x8000)))};
constant ushort4 table5_25771[] = {((ushort4)(((ushort)0x8000), ((ushort)0x78dd), ((ushort)0xfffe), ((ushort)0xffff))), ((ushort4)(((ushort)0x1), ((ushort)0x7fff), ((ushort)0xffff), ((ushort)0xffff))), ((ushort4)(((ushort)0x8000), ((ushort)0xffff), ((ushort)0x0), ((ushort)0x100))), ((ushort4)(((ushort)0x8000), ((ushort)0x665e), ((ushort)0x8000), ((ushort)0x8000))), ((ushort4)(((ushort)0xffff), ((ushort)0x2643), ((ushort)0xffff), ((ushort)0x0))), ((ushort4)(((ushort)0xffff), ((ushort)0x0), ((ushort)0xffff), ((ushort)0xffff))), ((ushort4)(((ushort)0x3), ((ushort)0x7fff), ((ushort)0xffff), ((ushort)0x8000))), ((ushort4)(((ushort)0x8000), ((ushort)0x0), ((ushort)0x7fff), ((ushort)0x8f7e))), ((ushort4)(((ushort)0x1), ((ushort)0x8000), ((ushort)0xffff), ((ushort)0x1))), ((ushort4)(((ushort)0x8000), ((ushort)0xfffe), ((ushort)0x81ee), ((ushort)0xffff))), ((ushort4)(((ushort)0xffff), ((ushort)0xfffc), ((ushort)0xffff), ((ushort)0xffff))), ((ushort4)(((ushort)0x6), ((ushort)0x8000), ((ushort)0x8000), ((ushort)0x8000))), ((ushort4)(((ushort)0xc700), ((ushort)0x11), ((ushort)0xc290), ((ushort)0xffff))), ((ushort4)(((ushort)0x8000), ((ushort)0x8000), ((ushort)0x6), ((ushort)0x0))), ((ushort4)(((ushort)0x7fff), ((ushort)0x0), ((ushort)0x95ba), ((ushort)0xffff))), ((ushort4)(((ushort)0x7fff), ((ushort)0x0), ((ushort)0x0), ((ushort)0xff00)))};
constant int table6_25771[] = {((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0xb))), ((int)(((int)0x2))), ((int)(((int)0x0))), ((int)(((int)0x7fffffff))), ((int)(((int)0x0))), ((int)(((int)0xf))), ((int)(((int)0xffffff01))), ((int)(((int)0x1))), ((int)(((int)0x0))), ((int)(((int)0x8))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x2))), ((int)(((int)0xb16c2ee8)))};
kernel void program_25771(global ulong *sums, uint arg0, short4 arg1, char4 arg4, global const int *restrict in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    char v8 = ((char)(((char)(~((char)(arg4.x)))) - convert_char(convert_int(((char)(arg1.s1))) - convert_int(((char)(table5_25771[turn].s0))))));
    *(global char *)(results + (own * 6 + 0) * 32) = v8;
    int4 v9 = as_int4((-((uint4)(((uint2)(((uint)(table3_25771[turn])))), ((uint2)(((uint)(table2_25771[turn])))))) - (convert_uint4(arg1) - ((uint4)(((uint)(arg0)))))));
    MIX4(v9);
    uint2 v10 = upsample(((ushort2)(((ushort)(arg0)))), ((ushort2)(((ushort)(table2_25771[turn])))));
    MIX2(v10);
    short v11 = ((short)(all(((long8)(((long)(table3_25771[turn])))))));
    MIX1(v11);
    uchar v12 = convert_uchar(((uchar)(v8)));
    *(global uchar *)(results + (own * 6 + 1) * 32) = v12;
    long v13 = ((long)((((ulong)(v9.s1)) + as_ulong(((int2)(~convert_int2(v9.lo)))))));
    MIX1(v13);
    short v14 = ((short)(((short)(v11 ^ v11)) + table2_25771[turn]));
    if (((((uchar)(((uchar)0x65))) > table2_25771[turn]) || (((long)(arg4.w)) & 1))) v14 = convert_short(table6_25771[turn]);
    MIX1(v14);
    uchar v15 = ((uchar)(((uchar)(((uchar)(v12 / ((uchar)0x7))) & ((uchar)0x7))) >> ((uchar)0x5)));
    MIX1(v15);
    char v16 = convert_char(table3_25771[turn]);
    *(global char *)(results + (own * 6 + 2) * 32) = v16;
    uchar v17 = convert_uchar(((long)((-((ulong)(v14)) * ((ulong)(table5_25771[turn].s3))))));
    if ((table6_25771[turn] >= in7[own])) v17 = ((uchar)(((uchar)(arg4.x)) ^ v12));
    MIX1(v17);
    short v18 = (add_sat(convert_short2(abs(convert_int2(((short2)(((short)(v17))))))), convert_short2(-convert_int2(((short2)(((short)0x1), ((short)0xa69))))))).y;
    MIX1(v18);
    char v19 = convert_char(abs(convert_int(v8)));
    MIX1(v19);
    short2 v20 = as_short2((convert_ushort2(table5_25771[turn].zx) - ((ushort2)(((ushort)(v11))))));
    *(global short2 *)(results + (own * 6 + 3) * 32) = v20;
    ushort v21 = ((ushort)(mad_sat(((ushort)(((ushort)0xff81))), table3_25771[turn], ((ushort)(v14))) / ((ushort)(convert_ushort(((char)(v20.x))) | ((ushort)0x2)))));
    MIX1(v21);
    int4 v22 = ((int4)(((int3)(((int3)(((int)(arg0)))) ? convert_int3(v9.wxx) : ((int3)(((int)0x28eb0de1), ((int)0x81), ((int)0xffff0000))))), ((int)((v8 & 8) ? ((int)(table3_25771[turn])) : ((int)(v17))))));
    MIX4(v22);
    char2 v23 = as_char2(abs_diff(((uchar2)(((uchar)0xba), ((uchar)0xff))), convert_uchar2(v22.zy)));
    MIX2(v23);
    ushort2 v24 = (convert_ushort2(((char2)(((char)0xfc), ((char)0x0)))) >> ((ushort2)(((ushort)0xe))));
    *(global ushort2 *)(results + (own * 6 + 4) * 32) = v24;
    char v25 = convert_char(-convert_int(((char)(((char)0xff)))));
    MIX1(v25);
    char4 v26 = convert_char4(upsample(convert_short4(v20.s1111), table5_25771[turn]));
    MIX4(v26);
    char v27 = ((char)((bool)(convert_long(((uchar)(((uchar)0xfd)))) & 8)));
    MIX1(v27);
    ushort v28 = convert_ushort(abs(convert_int(as_ushort(table3_25771[turn]))));
    *(global ushort *)(results + (own * 6 + 5) * 32) = v28;
    ushort v29 = ((ushort)(table3_25771[turn] / ((ushort)(table3_25771[turn] | ((ushort)0x1)))));
    MIX1(v29);
    long2 v30 = convert_long2(convert_char2(arg4.hi));
    MIX2(v30);
    uchar2 v31 = ((uchar2)(~((uchar2)(((uchar)(v11))))));
    MIX2(v31);
  }
  sums[gid] = h;
}
