// Seed: 132923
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
constant long2 table0_132923[] = {((long2)(((long)0xff), ((long)0x7f0000))), ((long2)(((long)0x8000000000000000), ((long)0x8000000000000000))), ((long2)(((long)0x7fffffffffffffff), ((long)0x25d24ed10683c1d9))), ((long2)(((long)0x7fffffffffffffff), ((long)0xfffffffffffffffd))), ((long2)(((long)0xffffffffffffffff), ((long)0x0))), ((long2)(((long)0x7fffffffffffffff), ((long)0xffffffffffffffff))), ((long2)(((long)0x8a7f6605793f81d0), ((long)0xa))), ((long2)(((long)0x7fffffffffffffff), ((long)0x56f2be45eb7ee845))), ((long2)(((long)0x3ffffffffff00), ((long)0x8000))), ((long2)(((long)0xffffffffffffff01), ((long)0x101))), ((long2)(((long)0x0), ((long)0xf))), ((long2)(((long)0x11), ((long)0x8000000000000000))), ((long2)(((long)0x7fffffffffffffff), ((long)0xff000000))), ((long2)(((long)0x0), ((long)0x8000000000000000))), ((long2)(((long)0xffffffffffffffff), ((long)0xe524ba8a3c987429))), ((long2)(((long)0x7fffffffffffffff), ((long)0x80000000)))};
constant long2 table1_132923[] = {((long2)(((long)0x8000000000000000), ((long)0xe842aeb3e4aa5ae6))), ((long2)(((long)0x8000000000000000), ((long)0x0))), ((long2)(((long)0x3ffffffff0000), ((long)0xe116e7e720179ade))), ((long2)(((long)0xffffffff0000), ((long)0x7fffffffffffffff))), ((long2)(((long)0x7fffffffffffffff), ((long)0x0))), ((long2)(((long)0x8000000000000000), ((long)0xffffffffffffffff))), ((long2)(((long)0xd15090e814c27951), ((long)0xc6c98b9e8b11c57c))), ((long2)(((long)0xffffffffffffff01), ((long)0x10000))), ((long2)(((long)0x0), ((long)0x7fffffffffffffff))), ((long2)(((long)0x400000000), ((long)0x7fffffffffffffff))), ((long2)(((long)0x8000000000000000), ((long)0x8000000000000000))), ((long2)(((long)0x0), ((long)0xffffffffffffffff))), ((long2)(((long)0xffffffffffffffff), ((long)0x7fffffffffffffff))), ((long2)(((long)0x10d272b919483e91), ((long)0xffffffffffffffff))), ((long2)(((long)0x8000000000000000), ((long)0x8000000000000000))), ((long2)(((long)0xffffffffffffffff), ((long)0xf800000000000000)))};
constant ushort table2_132923[] = {((ushort)(((ushort)0xffff))), ((ushort)(((ushort)0x100))), ((ushort)(((ushort)0x8000))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0xe960))), ((ushort)(((ushort)0x8000))), ((ushort)(((ushort)0x4235))), ((ushort)(((ushort)0xfffd))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x7fff))), ((ushort)(((ushort)0xff))), ((ushort)(((ushort)0xfffe))), ((ushort)(((ushort)0x0))), ((ushort)(((ushort)0x7fff))), ((ushort)(((ushort)0x6))), ((ushort)(((ushort)0xffff)))};
constant short2 table5_132923[] = {((short2)(((short)0x0), ((short)0x0))), ((short2)(((short)0xffff), ((short)0x8000))), ((short2)(((short)0x8000), ((short)0x8000))), ((short2)(((short)0x0), ((short)0x7fff))), ((short2)(((short)0xfffd), ((short)0xffff))), ((short2)(((short)0xffff), ((short)0xffff))), ((short2)(((short)0xffff), ((short)0x0))), ((short2)(((short)0x1), ((short)0x7fff))), ((short2)(((short)0x0), ((short)0xff00))), ((short2)(((short)0xff7f), ((short)0xff00))), ((short2)(((short)0xffef), ((short)0x0))), ((short2)(((short)0x69e4), ((short)0x8000))), ((short2)(((short)0xce92), ((short)0xffff))), ((short2)(((short)0x0), ((short)0x996d))), ((short2)(((short)0x7fff), ((short)0xa))), ((short2)(((short)0xffff), ((short)0x8000)))};
constant int table6_132923[] = {((int)(((int)0xffff0000))), ((int)(((int)0x80000000))), ((int)(((int)0x7fffffff))), ((int)(((int)0xb93bbdc6))), ((int)(((int)0xedc68a16))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x1))), ((int)(((int)0xa))), ((int)(((int)0xffff0000))), ((int)(((int)0x10))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0xa))), ((int)(((int)0x7fffffff))), ((int)(((int)0xffffffff)))};
constant int table7_132923[] = {((int)(((int)0x7fffffff))), ((int)(((int)0xffffffff))), ((int)(((int)0xfe54c132))), ((int)(((int)0x4a4ef46e))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0xffffffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0xfffc0000))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0xffffffff))), ((int)(((int)0x7fff))), ((int)(((int)0xd76f2cba))), ((int)(((int)0x346ba633)))};
kernel void program_132923(global ulong *sums, short arg3, char arg4, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    uint4 v8 = rotate(((uint4)(((uint)0x9e6d3d3a), ((uint)0xfffeffff), ((uint)0xffff0000), ((uint)0xffffffff))), ((uint4)(((uint)0x11))));
    if ((((uchar)(table1_132923[turn].odd)) != table6_132923[turn])) v8 = ((uint4)(~((uint4)(((uint)0xffffffff), ((uint)0x5), ((uint)0xffff00), ((uint)0x10001)))));
    *(global uint4 *)(results + (own * 6 + 0) * 32) = v8;
    char2 v9 = convert_char2(convert_int2(table5_132923[turn]));
    MIX2(v9);
    ushort4 v10 = (clz((((ushort4)(((ushort)(table6_132923[turn])))) + convert_ushort4(table0_132923[turn].s0101))) % ((ushort4)(((ushort)0x7))));
    MIX4(v10);
    ulong v11 = (rotate(((ulong)(table6_132923[turn])), ((ulong)(table0_132923[turn].even))) - ((ulong)(v10.s1)));
    MIX1(v11);
    ushort v12 = ((ushort)(((long)(table1_132923[turn].x))));
    *(global ushort *)(results + (own * 6 + 1) * 32) = v12;
    uchar v13 = ((uchar)(((uchar)(((uchar)(v11)) << ((uchar)0x4))) >> ((uchar)0x7)));
    MIX1(v13);
    char v14 = ((char)(convert_char(table7_132923[turn]) - ((char)(table2_132923[turn]))));
    MIX1(v14);
    char v15 = ((char)(((char)(v14 & ((char)0x3))) >> ((char)0x0)));
    MIX1(v15);
    char v16 = ((char)(((uchar)(table5_132923[turn].y)) && convert_uchar(convert_int(((uchar)(table5_132923[turn].even))) + convert_int(((uchar)(table0_132923[turn].lo))))));
    if ((((uchar)(arg3)) < ((uchar)(table1_132923[turn].y)))) v16 = convert_char(table6_132923[turn]);
    *(global char *)(results + (own * 6 + 2) * 32) = v16;
    uchar v17 = convert_uchar(arg4);
    MIX1(v17);
    short v18 = convert_short(convert_uint(((char)(v16))));
    MIX1(v18);
    ushort2 v19 = ((ushort2)(table5_132923[turn] ? ((ushort2)(((ushort)(table2_132923[turn])))) : (convert_ushort2(table1_132923[turn]) & convert_ushort2(-convert_int2(convert_ushort2(table1_132923[turn]))))));
    MIX2(v19);
    int v20 = convert_int_sat(((uint)(v10.s3)));
    if ((((long)(v11)) > ((long)(table0_132923[turn].s0)))) v20 = ((int)((((uint)(arg3)) - ((uint)(v16)))));
    *(global int *)(results + (own * 6 + 3) * 32) = v20;
    ushort v21 = ((ushort)(~table2_132923[turn]));
    MIX1(v21);
    int4 v22 = ((convert_int4(table5_132923[turn].yxyx) << rotate(((int4)(((int)(v14)))), convert_int4(table0_132923[turn].xyxx))) & (((((int4)(((int)(table6_132923[turn])))) & ((int4)(((int)0xfff00000)))) >> ((int4)(((int)0x14)))) % ((int4)(((int)0x6f8410af)))));
    MIX4(v22);
    short2 v23 = ((table5_132923[turn] >> ((short2)(((short)0x8)))) * (((short2)(((short)(table2_132923[turn])))) >> ((short2)(((short)0x8)))));
    MIX2(v23);
    short v24 = ((short)(((short)(((short)(((short)(((uchar)(v20)))) - min(((short)(table0_132923[turn].y)), arg3))) << ((short)0x2))) >> ((short)0xc)));
    *(global short *)(results + (own * 6 + 4) * 32) = v24;
    uint2 v25 = convert_uint2(((int2)(v20)));
    if ((((uint)(((uint)0xff000000))) >= ((uint)(v14)))) v25 = ((uint2)(((uint)(((uint)0x0))), ((uint)(((uint)0xa9105f3c)))));
    MIX2(v25);
    int v26 = bitselect((v20 / ((v20 & ((int)0xfffffffd)) | ((int)0x1))), ((int)(((v18 >= v18) || (((uint)(v22.x)) & 32)) ? ((int)(((int)0x4000001))) : ((int)(((int)0x10001))))), convert_int(((short)(table7_132923[turn]))));
    MIX1(v26);
    short2 v27 = as_short2(((ushort2)(((ushort)(table6_132923[turn])))));
    MIX2(v27);
    uchar2 v28 = ((convert_uchar2(v10.hi) & ((uchar2)(((uchar)0x3)))) >> ((uchar2)(((uchar)0x0))));
    *(global uchar2 *)(results + (own * 6 + 5) * 32) = v28;
    int v29 = as_int(((uint)(table6_132923[turn])));
    if (((((uchar)(arg4)) < ((uchar)(table2_132923[turn]))) || (((uint)(table2_132923[turn])) & 64))) v29 = (v20 << ((int)0x14));
    MIX1(v29);
    uint v30 = (((uint)(v22.y)) * ((uint)(((uint)0x7f00))));
    MIX1(v30);
    short v31 = convert_short(((uchar)(((uchar)(((uchar)(v25.lo)) << ((uchar)0x0))) >> ((uchar)0x5))));
    MIX1(v31);
  }
  sums[gid] = h;
}
