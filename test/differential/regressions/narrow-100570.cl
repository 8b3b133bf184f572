// Seed: 100570
// Options: -cl-std=CL2.0 -DCOLLECTIVES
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
constant short table3_100570[] = {((short)(((short)0x0))), ((short)(((short)0x26e6))), ((short)(((short)0x8000))), ((short)(((short)0x7))), ((short)(((short)0xff00))), ((short)(((short)0x7fff))), ((short)(((short)0x8000))), ((short)(((short)0x8000))), ((short)(((short)0xffff))), ((short)(((short)0x1))), ((short)(((short)0x8000))), ((short)(((short)0x7fff))), ((short)(((short)0x1))), ((short)(((short)0x8000))), ((short)(((short)0x23be))), ((short)(((short)0x0)))};
constant char table4_100570[] = {((char)(((char)0xe))), ((char)(((char)0x0))), ((char)(((char)0x3d))), ((char)(((char)0xff))), ((char)(((char)0xff))), ((char)(((char)0x62))), ((char)(((char)0x7f))), ((char)(((char)0x0))), ((char)(((char)0x7f))), ((char)(((char)0xff))), ((char)(((char)0x25))), ((char)(((char)0x13))), ((char)(((char)0x80))), ((char)(((char)0xff))), ((char)(((char)0x0))), ((char)(((char)0x80)))};
constant int table5_100570[] = {((int)(((int)0x80000000))), ((int)(((int)0xe))), ((int)(((int)0x80000000))), ((int)(((int)0x7fffffff))), ((int)(((int)0x7fffffff))), ((int)(((int)0x4044627d))), ((int)(((int)0x1))), ((int)(((int)0xffffffff))), ((int)(((int)0x80000000))), ((int)(((int)0x80000000))), ((int)(((int)0xbcac5937))), ((int)(((int)0x1ffff))), ((int)(((int)0x2001))), ((int)(((int)0x80000000))), ((int)(((int)0x0))), ((int)(((int)0x10)))};
constant char table6_100570[] = {((char)(((char)0xc))), ((char)(((char)0x80))), ((char)(((char)0x4))), ((char)(((char)0xe))), ((char)(((char)0x80))), ((char)(((char)0x0))), ((char)(((char)0xff))), ((char)(((char)0x80))), ((char)(((char)0x80))), ((char)(((char)0x13))), ((char)(((char)0x91))), ((char)(((char)0x11))), ((char)(((char)0x25))), ((char)(((char)0x7f))), ((char)(((char)0x80))), ((char)(((char)0x11)))};
kernel void program_100570(global ulong *sums, ushort2 arg0, char2 arg1, uint2 arg2, short arg7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    int v8 = (((int)(table6_100570[turn])) ^ ((int)(((int)0xb))));
    *(global int *)(results + (own * 6 + 0) * 32) = v8;
    char2 v9 = convert_char2(min(convert_uchar2(arg0), convert_uchar2(arg0)));
    if ((((uint)(table3_100570[turn])) > ((uint)(table4_100570[turn])))) v9 = hadd(arg1, arg1);
    MIX2(v9);
    short v10 = ((short)(as_short(convert_uchar2(arg1)) | convert_short(((uint)(arg7)))));
    MIX1(v10);
    ulong v11 = convert_ulong(convert_uchar(-convert_int(((uchar)(((uchar)0x3b))))));
    MIX1(v11);
    long v12 = (((long)(((int)(table3_100570[turn])))) * ((long)(table5_100570[turn])));
    *(global long *)(results + (own * 6 + 1) * 32) = v12;
    ushort v13 = convert_ushort(convert_uchar(convert_int(((uchar)(((uchar)0x0)))) / (convert_int(((uchar)(((uchar)0xff)))) | 1)));
    MIX1(v13);
    ushort4 v14 = convert_ushort4(((short4)(((short)(v10)))));
    MIX4(v14);
    short v15 = (max(((short4)(((short)(table3_100570[turn])))), convert_short4(arg0.yyyy))).w;
    MIX1(v15);
    ulong2 v16 = clz(convert_ulong2(arg1));
    *(global ulong2 *)(results + (own * 6 + 2) * 32) = v16;
    uint v17 = as_uint(abs_diff(((int)(((int)0xffffff00))), table5_100570[turn]));
    MIX1(v17);
    short v18 = convert_short(((char)(table4_100570[turn] & table4_100570[turn])));
    MIX1(v18);
    int v19 = (table5_100570[turn] & table5_100570[turn]);
    MIX1(v19);
    short2 v20 = sub_sat(as_short2((((ushort2)(((ushort)0x8001), ((ushort)0xd47d))) + arg0)), convert_short2(abs(convert_int2(convert_short2(arg1)))));
    *(global short2 *)(results + (own * 6 + 3) * 32) = v20;
    uchar v21 = as_uchar(mul_hi(((char)(((char)0x37))), table4_100570[turn]));
    MIX1(v21);
    uint v22 = (((uint)(arg2.x)) | ((uint)(table5_100570[turn])));
    if ((((uint)(v9.hi)) <= ((uint)(arg1.lo)))) v22 = (arg2).even;
    MIX1(v22);
    char v23 = ((char)(!((char)(v19 & v13))));
    MIX1(v23);
    uint v24 = ((uint)((bool)((clz(((uchar)(v21))) >= (((uchar2)(((uchar)0x1f), ((uchar)0x14)))).x) && (convert_short(((long)(v11))) & 64))));
    *(global uint *)(results + (own * 6 + 4) * 32) = v24;
    ulong2 v25 = convert_ulong2(sub_sat(v9, v9));
    MIX2(v25);
    char2 v26 = as_char2((-as_uchar2(arg1 && ((char2)(((char)(v19))))) - as_uchar2((arg1 == v9))));
    if (((((ulong)(table6_100570[turn])) <= ((ulong)(((ulong)0x1e6a602955499d96)))) && (table5_100570[turn] & 1))) v26 = convert_char2(((short2)(((short)(table5_100570[turn])))));
    MIX2(v26);
    long v27 = ((long)(~((long)(v16.lo))));
    MIX1(v27);
    char2 v28 = (arg1 | ((char2)(((char)0x81), ((char)0xf8))));
    *(global char2 *)(results + (own * 6 + 5) * 32) = v28;
    long v29 = ((long)((bool)(table6_100570[turn] > table4_100570[turn])));
    MIX1(v29);
    short v30 = convert_short_sat(floor(((float)(table5_100570[turn]))));
    MIX1(v30);
    short2 v31 = ((short2)(v10));
    MIX2(v31);
  }
  sums[gid] = h;
}
