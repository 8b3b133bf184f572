// Seed: 20256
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
typedef ushort2 A0_20256[1];
static int8 f3_20256(int a1, long4 a2) {
  ulong h = 0; int8 result = bitselect(((int8)(((int)(a1)))), convert_int8(a2.s10131120), ((int8)(((int)(a1)))));
  PRIVATE int *p4 = &a1;
  PRIVATE long4 *p5 = &a2;
  int n6 = 0; ENTER(n6, ((max(((uint)((*p4))), ((uint)((*p5).s3))) >= ((uint)((*p5).x))) || (((uchar)((*p4))) & 1)))
  {
    if ((convert_char(((uint)(((uint)0x0)))) & 2)) return result;
    result.s501 &= convert_int3(convert_int3((*p5).s300));
  }
  middle_n6: {
    double v7 = (convert_double4_rtn((*p5))).x;
    a2.s0 = ((long)(a1));
    MIX1(convert_long_sat(v7));
  } if (++n6 < ((((uint)(result.s0)) >> ((uint)0x3)) % 4)) goto top_n6;
  MIX1((*p4));
  MIX4((*p5));
  result ^= (int)(h ^ h >> 32);
  return result;
}
__attribute__((noinline)) ushort2 f11_20256(long4 a8, LOCAL short2 *q9, LOCAL short2 *q10) {
  ulong h = 0; ushort2 result = (convert_ushort2((*q9)) & convert_ushort2((*q9)));
  long4 v12 = as_long4(abs(((long4)(((long4)(convert_long2((*q10)), ((long)(a8.s3)), ((long)(a8.s1)))) | ((long4)(((long)0x1)))))));
  LOCAL short2 *p13 = &(*q9);
  { LOCAL short2 *s = ((select(as_short4((((ushort4)(((ushort)0xffff), ((ushort)0xf938), ((ushort)0x7fff), ((ushort)0x2e5d))) * convert_ushort4(result.s1100))), (convert_short4((*q10).s1110) | convert_short4(v12)), ((short4)(((short)(((short)0xa236))), ((short3)(((short)0xd), ((short)0x1), ((short)0x3b8b))))))).x & 8) ? &(*q9) : 0; if (s) MIX2(*s); MIX1(s == &(*q9)); }
  MIX4(v12);
  MIX2((*p13));
  result ^= (ushort)(h ^ h >> 32);
  return result;
}
__attribute__((reqd_work_group_size(48, 1, 1))) kernel void program_20256(global ulong *sums, global short2 *restrict work, global const int8 *in14, constant int *restrict in15, long4 PASSED(arg16), global uint *totals, local short2 *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(long4, arg16);
  local uint terms[48];
  GLOBAL short2 *own17 = &work[get_group_id(0) * 48 + lid]; *own17 = convert_short2(arg16.odd);
  LOCAL short2 *own18 = &tile[lid]; *own18 = convert_short2(((int2)(((int)(gid)))));
  short2 v19 = convert_short2(((ushort2)(((ushort)(in14[gid].s0)), ((ushort)(in15[lid & 3])))));
  int8 v20 = convert_int8((*own17).s10000110);
  uint i21 = 2; while (i21--) {
    {
      int n23 = 0; ENTER(n23, (((char)(((char)0x5e))) <= ((char)(in14[gid].s7))))
      {
        { bool b[2] = {((ulong)(arg16.s0))}; int s = b[h % 2] += ((char)(((char)0x2))); MIX1(4 * s + 2 * b[0] - b[1]); }
      }
      middle_n23: {
        (*own17) = clz((rhadd((*own17), (*own17)) / (((*own17) & ((short2)(((short)0xfffd)))) | ((short2)(((short)0x1))))));
      } if (++n23 < ((((uint)(((ushort)(v20.s4)))) + ((uint)(((ushort)((*own17).y))))) % 4)) goto top_n23;
    } skip22:;
  }
  MIX2(v19);
  MIX8(v20);
  MIX4(arg16);
  MIX2((*own17));
  MIX2((*own18));
  sums[gid] = h;
}
