// Seed: 56272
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
typedef char4 A0_56272[6];
typedef short A1_56272[8];
typedef char A2_56272[16];
typedef union { A1_56272 m0; ushort8 m1; A2_56272 m2; } R3_56272;
typedef char A4_56272[4];
typedef struct __attribute__((packed)) { long m0; } R5_56272;
typedef struct { ulong2 m0; } R6_56272;
__attribute__((noinline)) static char4 f8_56272(char a7) {
  ulong h = 0; char4 result = as_char4(abs_diff(((char4)(((char)(a7)))), ((char4)(((char)(a7))))));
  A4_56272 v9 = {a7, ((char)(result.s3)), a7, a7};
  PRIVATE A4_56272 *p10 = &v9;
  {
    uchar v12 = ((uchar)(((uchar)(((uchar)(((uchar)(((uchar)(((uchar)0x5))) >> ((uchar)0x4))) * ((uchar)(((uchar)(((uchar)0xfd))) >> ((uchar)0x4))))) << ((uchar)0x0))) >> ((uchar)0x4)));
    v12 /= ((long)0xffffffff7fffffff);
    MIX1(v12);
  } skip11:;
  v9[((uint)(v9[51u % 4])) % 4] ^= convert_char(((short)(result.y)));
  for (int e1 = 0; e1 < 4; e1++) {
    MIX1(v9[e1]);
  }
  for (int e1 = 0; e1 < 4; e1++) {
    MIX1((*p10)[e1]);
  }
  result ^= (char)(h ^ h >> 32);
  return result;
}
kernel void program_56272(global ulong *sums, global R5_56272 *restrict work, global const R5_56272 *restrict in13, constant R5_56272 *in14, R3_56272 PASSED(arg15), uchar PASSED(arg16), global uint *totals) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  local R6_56272 tile[48];
  RECEIVE(R3_56272, arg15);
  RECEIVE(uchar, arg16);
  local uint terms[48];
  GLOBAL R5_56272 *own17 = &work[get_group_id(0) * 48 + lid]; *own17 = in14[lid & 3];
  LOCAL R6_56272 *own18 = &tile[lid]; *own18 = ((R6_56272){((ulong2)(((ulong)(in13[gid].m0))))});
  ushort4 v19 = shuffle(as_ushort2((((short2)(((short)(in13[gid].m0)))) == ((short2)(((short)(arg15.m0[((uint)((*own17).m0)) % 8])))))), ((ushort4)(((ushort)0x7), ((ushort)0x5), ((ushort)0x6), ((ushort)0xffff))));
  GLOBAL R5_56272 *p20 = &(*own17);
  arg15.m1 += (arg15.m1 & rotate(arg15.m1, arg15.m1));
  arg15.m1[((uint)(arg15.m0[((uint)(arg15.m0[1u % 8])) % 8])) % 8] -= rhadd(((ushort)(gid)), ((ushort)((*own17).m0)));
  if (((((long)((*p20).m0)) > ((long)((-((ulong)((*own17).m0)) - ((ulong)((*own17).m0)))))) || (upsample(((char)(arg16)), ((uchar)(((uchar)0xa)))) & 2))) {
    (*p20).m0 = as_long(((uchar8)(((uchar)(in14[lid & 3].m0)))));
  }
  else {
    v19 += upsample(((uchar4)(((uchar)(in14[lid & 3].m0)))), convert_uchar4((*own18).m0.xyyy));
  }
  MIX4(v19);
  MIX1((*p20).m0);
  for (int e1 = 0; e1 < 8; e1++) {
    MIX1(arg15.m0[e1]);
  }
  MIX1(arg16);
  MIX1((*own17).m0);
  MIX2((*own18).m0);
  sums[gid] = h;
}
