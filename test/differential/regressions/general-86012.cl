// Seed: 86012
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
typedef long2 A0_86012[3];
typedef ushort A1_86012[4];
typedef int A2_86012[2];
typedef union { uint2 m0; A1_86012 m1; A2_86012 m2; } R3_86012;
typedef struct { short2 m0; ushort4 m1; int m2; } R4_86012;
typedef struct { long2 m0; R3_86012 m1; } R5_86012;
constant R4_86012 table6_86012 = {((short2)(((short)0x0), ((short)0x0))), ((ushort4)(((ushort)0x0), ((ushort)0xffff), ((ushort)0x0), ((ushort)0x8001))), ((int)(((int)0x8bf3b7b9)))};
constant long2 table7_86012 = ((long2)(((long)0x8000000000000000), ((long)0xff929b66715f3189)));
__attribute__((noinline)) short2 f10_86012(long2 a8, long2 a9) {
  ulong h = 0; short2 result = convert_short2(a9);
  CONSTANT int *p11 = &table6_86012.m2;
  A0_86012 v12 = {a8, a8, convert_long2(table6_86012.m0)};
  short2 v13 = as_short2(abs_diff(as_short2((((ushort2)(((ushort)0x75ce), ((ushort)0x1))) * convert_ushort2(table6_86012.m1.s32))), sub_sat(result, table6_86012.m0)));
  ushort i14 = (min(((uint)(table6_86012.m0.lo)), ((uint)(a9.y))) % 7); do {
    for (char i15 = 0; i15 < (((uint)(((int)(((int)0x546a4b1b))) || ((int)(table6_86012.m1.s1)))) % 7); i15 += 1) {
      v13 |= v13;
    }
  } while (i14--);
  MIX1((*p11));
  for (int e1 = 0; e1 < 3; e1++) {
    MIX2(v12[e1]);
  }
  MIX2(v13);
  result ^= (short)(h ^ h >> 32);
  return result;
}
kernel void program_86012(global ulong *sums, global short *restrict work, global const long *in16, constant R5_86012 *restrict in17, R5_86012 PASSED(arg18), short2 PASSED(arg19), R4_86012 PASSED(arg20), global uint *totals, local short *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(R5_86012, arg18);
  RECEIVE(short2, arg19);
  RECEIVE(R4_86012, arg20);
  local uint terms[48];
  GLOBAL short *own21 = &work[get_group_id(0) * 48 + lid]; *own21 = ((short)(((short)(((short)0x0))) & ((short)(in16[gid]))));
  LOCAL short *own22 = &tile[lid]; *own22 = ((short)(((short)(((short)(table6_86012.m1.s1)) & ((short)0xff))) >> ((short)0xe)));
  short2 v23 = convert_short2(convert_ulong2(arg19));
  short16 v24 = shuffle2((((short2)(((short)(arg18.m1.m1[49u % 4])))) ^ v23), shuffle2(((short4)(((short)(arg20.m2)))), ((short4)(((short)(table6_86012.m2)))), convert_ushort2(arg18.m1.m0)), convert_ushort16(convert_ulong16(in17[lid & 3].m0.s1111100011101001)));
  arg18 = in17[lid & 3];
  {
    for (ushort i26 = 0; i26 < (rotate(((uint)(arg20.m0.s1)), ((uint)(arg18.m0.s1))) % 7); i26 += 2) {
      uchar v27 = select(((uchar)(((uchar)(table6_86012.m0.y)) & ((uchar)(((uchar)0xa))))), ((uchar)(in16[gid])), ((uchar)(((uchar)(arg18.m0.s0)) / ((uchar)(((uchar)(table6_86012.m1.s1)) | ((uchar)0x2))))));
      CONSTANT R5_86012 *p28 = &in17[lid & 3];
      MIX1(v27);
      MIX2((*p28).m0);
      MIX2((*p28).m1.m0);
    }
    long v29 = ((long)(((((ulong)(in16[gid])) & ((ulong)(((ulong)0xf)))) - ((ulong)(arg18.m1.m0.lo)))));
    MIX1(v29);
  } skip25:;
  int i30 = (((uint)(arg20.m1.s0)) % 7); while (i30--) {
    (*own21) += EITHER(short, (((short)((sub_sat(((uint)(in17[lid & 3].m1.m2[((uint)(in17[lid & 3].m1.m0.s0)) % 2])), ((uint)((*own22)))) != (((uint)(arg20.m0.s1)) + ((uint)(arg18.m1.m0.x)))) ? ((short)(((short)(in17[lid & 3].m1.m1[((uint)(table6_86012.m2)) % 4])) >> ((short)0x0))) : ((short)(arg18.m1.m0.s0)))) > ((short)((((short4)(((short)0x9), ((short)0x422), ((short)0x0), ((short)0x83d2)))).s3 & ((short)((*own21) - ((short)(((short)0x0)))))))), (*own21), (*own22));
    { ushort4 s = (arg20.m1 -= ((ushort4)(~table6_86012.m1))); MIX4(s); }
  }
  MIX2(v23);
  MIX16(v24);
  MIX2(arg18.m0);
  MIX2(arg18.m1.m0);
  MIX2(arg19);
  MIX2(arg20.m0);
  MIX4(arg20.m1);
  MIX1(arg20.m2);
  MIX1((*own21));
  MIX1((*own22));
  sums[gid] = h;
}
