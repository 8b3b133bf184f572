// Seed: 1546813
// Options: -O3 -cl-strict-aliasing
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
typedef struct { ulong m0; ulong16 m1; char2 m2; } R0_1546813;
typedef char16 A1_1546813[5];
typedef struct { A1_1546813 m0; short3 m1; char m2; } R2_1546813;
typedef struct { int m0; A1_1546813 m1; uint m2; } R3_1546813;
typedef short2 A4_1546813[2];
constant A4_1546813 table5_1546813 = {((short2)(((short)0x423d), ((short)0xfffe))), ((short2)(((short)0x822f), ((short)0xc000)))};
__attribute__((noinline)) static char16 f8_1546813(R3_1546813 a6, char16 a7) {
  ulong h = 0; char16 result = (((char3)(((char)(a6.m2))))).s0202122112112201;
  ulong16 v9 = convert_ulong16(a7);
  ulong2 v10 = convert_ulong2(a7.sbc);
  (((short)(v10.s0)) & 4) && (--v10.odd, h++);
  MIX16(v9);
  MIX2(v10);
  result ^= (char)(h ^ h >> 32);
  return result;
}
kernel void program_1546813(global ulong *sums, global ulong16 *work, global const R2_1546813 *restrict in11, constant short3 *in12, R3_1546813 PASSED(arg13), global uint *totals) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  local char16 tile[48];
  RECEIVE(R3_1546813, arg13);
  local uint terms[48];
  GLOBAL ulong16 *own14 = &work[get_group_id(0) * 48 + lid]; *own14 = (((ulong16)(((ulong)0x62c62085911f0ea6), ((ulong)0x138b9ea5d5110c29), ((ulong)0xb7455b986493e586), ((ulong)0xf800000000000000), ((ulong)0x3fffffffffff), ((ulong)0xbe7a8798639837df), ((ulong)0xfffffffeffffffff), ((ulong)0x26f7c24d62a50e06), ((ulong)0x5), ((ulong)0x6), ((ulong)0xffffffffffff8000), ((ulong)0x8000000000000000), ((ulong)0xc8141062bd1c6642), ((ulong)0xffffffffff000000), ((ulong)0xfffff7ffffffffff), ((ulong)0x3740ee1e2d9a24ba))) * ((ulong16)(((ulong)0x8e1a1102768261c5), ((ulong)0xfffffffffffeffff), ((ulong)0x1bdf0c8fb9d9788a), ((ulong)0x23ccf8637d82287c), ((ulong)0xb), ((ulong)0xffffffffffffff81), ((ulong)0x1fff00), ((ulong)0x7fffffff000000), ((ulong)0x2c36c4c2d0ded0c3), ((ulong)0x100000001), ((ulong)0xe), ((ulong)0xfffbffffffffffff), ((ulong)0x7fff0000), ((ulong)0xe), ((ulong)0x8), ((ulong)0x6f2c3c02123147df))));
  LOCAL char16 *own15 = &tile[lid]; *own15 = as_char16(convert_uint4(arg13.m1[33u % 5].sb785));
  A1_1546813 v16 = {((char16)(((char)0x0), ((char)0x0), ((char)0x6), ((char)0x6), ((char)0x49), ((char)0x10), ((char)0xee), ((char)0x95), ((char)0xff), ((char)0x0), ((char)0xd), ((char)0x3d), ((char)0xbe), ((char)0x80), ((char)0x1), ((char)0x9))), ((char16)(((char)0x6b), ((char)0x7), ((char)0x34), ((char)0x26), ((char)0x6), ((char)0x1), ((char)0x6), ((char)0xff), ((char)0x3d), ((char)0x42), ((char)0x3f), ((char)0x0), ((char)0xa9), ((char)0xa7), ((char)0x7e), ((char)0x0))), ((char16)(((char)(gid))))};
  A4_1546813 v17 = {((short2)(((short)0x4721), ((short)0xffff))), table5_1546813[1u % 2]};
  (*own15) = (((char16)(convert_char3(convert_uint3((*own15).s819)), as_char3(((uchar3)(((uchar)(gid))))), ((char3)(((char)0xff), ((char)0xd), ((char)0x65))), clamp(convert_char4(table5_1546813[arg13.m2 % 2].s0001), ((char4)(((char)0xf7))), ((char4)(((char)0x9)))), bitselect(((char3)(((char)(in11[gid].m2)))), ((char3)(((char)0x0), ((char)0x1), ((char)0x1))), ((char3)(((char)0x1), ((char)0xff), ((char)0xd2)))))) & clamp(as_char16(convert_ushort8((*own15).s107ed6dd)), ((char16)(((char)0xf1))), ((char16)(((char)0xf)))));
  v16[((uint)(table5_1546813[1u % 2].hi)) % 5][((uint)(in11[gid].m0[12u % 5].sa)) % 16] = ((char)(((char)(((char)(arg13.m0)) + in11[gid].m2)) & ((char)(((char)(in11[gid].m1.y)) & ((char)(in12[2].y))))));
  (*own14).sa |= ((ulong)(v16[arg13.m2 % 5].s2));
  ((PRIVATE uchar *)&arg13.m1[9u % 5])[arg13.m2 % 16] ^= hadd(((uchar)(convert_uchar_sat(((long)((*own15).s4))) ^ ((uchar)(((ulong)(arg13.m0)) | ((ulong)(((ulong)0x1caf04fc94f617b5))))))), ((uchar)(((uchar)(((uchar)(arg13.m1[41u % 5].s2)) * ((uchar)(table5_1546813[11u % 2].s0)))) << ((uchar)0x4))));
  (*own14) = (convert_ulong16(v16[((uint)((*own15).s3)) % 5]) | ((*own14) - (*own14)));
  for (int e1 = 0; e1 < 5; e1++) {
    MIX16(v16[e1]);
  }
  for (int e1 = 0; e1 < 2; e1++) {
    MIX2(v17[e1]);
  }
  MIX1(arg13.m0);
  for (int e1 = 0; e1 < 5; e1++) {
    MIX16(arg13.m1[e1]);
  }
  MIX1(arg13.m2);
  MIX16((*own14));
  MIX16((*own15));
  sums[gid] = h;
}
