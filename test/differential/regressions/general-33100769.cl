// Seed: 33100769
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
#ifdef LOCK_STEP
#define NEXT_ROUND SYNC
#else
#define NEXT_ROUND
#endif
#ifdef FOLD
#define FOLDED constant
#define LEAF(T, x) (x)
#else
#define FOLDED
#define LEAF(T, x) ((T)((x) - (T)zero))
#endif
// The program:
typedef uint A0_33100769[8];
typedef char A1_33100769[8];
typedef union { A1_33100769 m0; long m1; } R2_33100769;
typedef struct { ulong8 m0; } R3_33100769;
typedef char A4_33100769[4];
typedef union { ushort2 m0; A4_33100769 m1; } R5_33100769;
typedef uchar A6_33100769[8];
typedef ushort A7_33100769[4];
typedef uint A8_33100769[2];
typedef union { A6_33100769 m0; A7_33100769 m1; A8_33100769 m2; } R9_33100769;
constant R9_33100769 table10_33100769 = {{[7] = ((uchar)(((uchar)0xfe))), [6] = ((uchar)(((uchar)0x75))), [5] = ((uchar)(((uchar)0x2))), [4] = ((uchar)(((uchar)0xf0))), [3] = ((uchar)(((uchar)0x95)))}};
__attribute__((noinline)) R5_33100769 f15_33100769(uchar a11, R9_33100769 a12, LOCAL uint *q13, GLOBAL R5_33100769 *q14) {
  ulong h = 0; R5_33100769 result = (*q14);
  uchar v16 = ((((uchar4)(((uchar)(a12.m2[table10_33100769.m2[9u % 2] % 2])))) ^ ((uchar4)(((uchar)(a11)))))).z;
  uchar v17 = ((uchar)((((ushort)(((ushort)(a12.m2[a12.m2[50u % 2] % 2])) >> ((ushort)0x1))) == ((ushort)(table10_33100769.m2[table10_33100769.m2[28u % 2] % 2]))) ? convert_uchar(((ushort)(((ushort)0xe5d1)))) : ((uchar)(((uchar)(a12.m0[a12.m2[34u % 2] % 8] << ((uchar)0x0))) >> ((uchar)0x4)))));
  (((char)(a11)) < ((long)(a11))) || (a12.m2[55u % 2] = EITHER(uint, ((rhadd(((short)(table10_33100769.m2[((uint)(a11)) % 2])), ((short)(table10_33100769.m0[table10_33100769.m2[1u % 2] % 8]))) >= ((int)(a12.m2[32u % 2]))) || (result.m1[(*q13) % 4] & 1)), (*q13), (*q13)), h++);
  result = result;
  a12.m2[18u % 2] &= (EITHER(uint, ((((ulong)((*q14).m1[table10_33100769.m2[1u % 2] % 4])) > ((ulong)(a12.m0[a12.m2[37u % 2] % 8]))) || (((int)(table10_33100769.m0[((uint)(((uint)0x79058957))) % 8])) & 16)), (*q13), (*q13)) + ((uint)(any(((long4)(((long)(v17))))))));
  MIX1(v16);
  MIX1(v17);
  result.m1[51u % 4] ^= (char)(h ^ h >> 32);
  return result;
}
int4 f20_33100769(int4 a18, R5_33100769 a19) {
  ulong h = 0; int4 result = (convert_int4(a19.m0.s1101) | a18);
  R3_33100769 v21 = {((ulong8)(((ulong)0x7fff0000), ((ulong)0x3f5c8f0f109c55e5), ((ulong)0x0), ((ulong)0xffffffff00000001), ((ulong)0xfffffffffffff800), ((ulong)0xd4a88060f10bc8ed), ((ulong)0xffffffffffff7fff), ((ulong)0xfffffdffffffffff)))};
  PRIVATE int4 *p22 = &result;
  for (char i23 = 0; i23 < ((((uint)(((uint)0xffffff00))) % ((uint)0xffff0001)) % 7); i23 += 1) {
    for (ulong i24 = 0; i24 < 5; i24 += 1) {
      result ^= result;
    }
    if (((((double4)(((double)(table10_33100769.m2[((uint)(((uint)0xffffff7f))) % 2]))))).s3 < ((char)(((char)(((char)(((char)0x52))) & ((char)0x1))) >> ((char)0x0))))) continue;
  }
  v21.m0.s42 <<= as_ulong2(abs_diff(((ulong2)(((ulong)(a19.m1[57u % 4])))), ((convert_ulong2(a18.even) | convert_ulong2(a19.m0)) ^ (convert_ulong2((*p22).lo) & convert_ulong2(a18.wx)))));
  MIX8(v21.m0);
  MIX4((*p22));
  result ^= (int)(h ^ h >> 32);
  return result;
}
kernel void program_33100769(global ulong *sums, global R5_33100769 *restrict work, global const R2_33100769 *in25, constant int4 *in26, uchar PASSED(arg27), global uint *totals) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  local uint tile[48];
  RECEIVE(uchar, arg27);
  local uint terms[48];
  GLOBAL R5_33100769 *own28 = &work[get_group_id(0) * 48 + lid]; *own28 = ((R5_33100769){convert_ushort2(in26[lid & 3].even)});
  LOCAL uint *own29 = &tile[lid]; *own29 = ((uint)(in25[gid].m0[table10_33100769.m2[26u % 2] % 8]));
  R3_33100769 v30 = {((ulong8)(((ulong)((*own29)))))};
  R5_33100769 v31 = {((ushort2)(((ushort)(table10_33100769.m0[41u % 8]))))};
  for (int i32 = get_group_id(0); i32 < 3; i32++) {
    R5_33100769 v33 = {((ushort2)(((ushort)(in25[gid].m1))))};
    int n34 = 0; ENTER(n34, (((uint)((bool)(((ushort)(v33.m1[15u % 4])) > table10_33100769.m1[57u % 4]))) & 1))
    {
      for (int i35 = 0; i35 < ((((uint)(in26[lid & 3].w)) - (*own29)) % 7); i35 += 2) {
        int4 v36 = in26[lid & 3];
        MIX4(v36);
      }
      int4 r37 = f20_33100769(((int4)(~((int4)(((int)(arg27)))))), v31);
      MIX4(r37);
      { char s = ((*own28).m1[58u % 4] = ((char)(((((char)((i32 >= ((long)(((long)0x3a73da97030edd84)))) ? in25[gid].m0[29u % 8] : v31.m1[45u % 4])) != ((long)((table10_33100769.m2[((uint)(arg27)) % 2] < ((uint)(((uint)0xf)))) ? in25[gid].m1 : in25[gid].m1))) || (((ushort)(~table10_33100769.m1[49u % 4])) & 64)) ? ((char)(arg27 >> ((short)(arg27)))) : convert_char(((long)(table10_33100769.m1[3u % 4])))))); MIX1(s); }
    }
    middle_n34: {
      R5_33100769 r38 = f15_33100769(as_uchar(abs(((char)((*own28).m1[18u % 4] | ((char)0x1))))), table10_33100769, &(*own29), &(*own28));
      MIX2(r38.m0);
    } if (++n34 < (((*own29) * ((uint)(((uint)0x2480f396)))) % 4)) goto top_n34;
    MIX2(v33.m0);
    SYNC; MIX1(((((ulong)(work[get_group_id(0) * 48 + (lid + 27) % 48].m1[39u % 4])) << ((ulong)0x28)) | (((ulong)(work[get_group_id(0) * 48 + (lid + 27) % 48].m1[((uint)(work[get_group_id(0) * 48 + (lid + 27) % 48].m0.x)) % 4])) >> ((ulong)0x18)))); SYNC;
  }
  MIX8(v30.m0);
  MIX2(v31.m0);
  MIX1(arg27);
  MIX2((*own28).m0);
  MIX1((*own29));
  sums[gid] = h;
}
