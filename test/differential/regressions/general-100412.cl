// Seed: 100412
// Options: -g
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
typedef struct { ushort4 m0; } R0_100412;
static uchar f3_100412(ushort a1, uchar a2) {
  ulong h = 0; uchar result = ((uchar)(((uchar)(a1)) - a2));
  short2 v4 = upsample(((char2)(((char)(result)))), convert_uchar2(((ulong2)(((ulong)(a1))))));
  uchar v5 = ((uchar)(((uchar)(((uchar)(((uchar)0x0))) - result)) / ((uchar)(((uchar)(((uchar)(v4.x)) & result)) | ((uchar)0x2)))));
  a1 += ((ushort)(as_ushort(((char2)(((char)(a1))))) & ((ushort)(((ushort)(((uchar)(((uchar)0x1))))) - ((ushort)(a2))))));
  { PRIVATE short2 *volatile s = ((((((long)(a2)) << ((long)0x10)) & ((long)(v4.odd))) > (((long)(((int)(((int)0x7))))) - ((long)(convert_int(((uint)(((uint)0x9a82f44b)))))))) && (((char)(((char)(convert_char_sat(((double)((-2354.5)))) << ((char)0x5))) | ((char)(as_char(abs_diff(a2, a2)) >> ((char)0x3))))) & 64)) ? &v4 : 0; if (s) MIX2(*s); MIX1(s == &v4); }
  MIX2(v4);
  MIX1(v5);
  result ^= (uchar)(h ^ h >> 32);
  return result;
}
static R0_100412 f11_100412(short2 a6, uchar a7, char a8, GLOBAL ulong *q9, PRIVATE short2 *q10) {
  ulong h = 0; R0_100412 result = ((R0_100412){.m0 = ((ushort4)(((ushort)(a7))))});
  short2 v12 = ((short2)(((short2)(((short)(a8)))) ? as_short2((((ushort2)(((ushort)(a8)))) * ((ushort)(a8)))) : (((short2)(((short)0xf6fd), ((short)0xff))) << ((short2)(((short)0x3))))));
  PRIVATE short2 *p13 = &v12;
  (*q10).xy = as_short2((((ushort2)(((ushort)0xb), ((ushort)0x81))) + convert_ushort2((*p13))));
  a7 = ((uchar)(((((uint)(a8)) <= ((uint)((EITHER(char, (a7 >= ((uchar)(((uchar)0x7)))), a8, a8) & 32) ? ((uint)(a8)) : ((uint)(a6.even))))) || (clamp(convert_uchar((*q9)), ((uchar)0x2), ((uchar)0x5)) & 16)) ? f3_100412(((ushort)(a6.even)), ((uchar)(~((uchar)(((uchar)0x1)))))) : a7));
  a6 = a6;
  if (((((char)((*p13).lo)) != EITHER(char, (((ushort)((*q9))) & 8), a8, a8)) && (((char)(~((char)(a6.x)))) & 1))) return result;
  result.m0.s0123 = convert_ushort4_sat(((uchar4)(((uchar)((*q9))))));
  MIX2(v12);
  MIX2((*p13));
  result.m0 ^= (ushort)(h ^ h >> 32);
  return result;
}
kernel void program_100412(global ulong *sums, global ulong *restrict work, global const uchar *restrict in14, constant ushort *in15, char PASSED(arg16), global uint *totals, local char *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(char, arg16);
  local uint terms[48];
  GLOBAL ulong *own17 = &work[get_group_id(0) * 48 + lid]; *own17 = ((ulong)(arg16));
  LOCAL char *own18 = &tile[lid]; *own18 = clamp(((char)(gid)), ((char)0xba), ((char)0x46));
  CONSTANT ushort *p19 = &in15[2];
  R0_100412 v20 = {((ushort4)(((ushort)0xff00), ((ushort)0x9de5), ((ushort)0xffff), ((ushort)0x7cc2)))};
  for (int i21 = get_group_id(0); i21 < 3; i21++) {
    uchar r22 = f3_100412(convert_ushort_sat_rtz(((float)((*own17)))), convert_uchar_sat_rtn(((double)(in15[2]))));
    MIX1(r22);
    PRIVATE R0_100412 *p23 = &v20;
    MIX4((*p23).m0);
    SYNC; MIX1(((ulong)(((ulong)0x5fb33e791dff0793)))); SYNC;
  }
  {
    if ((rotate(((uint)(((uint)0x39d2723c))), ((uint)0x1f)) >= ((uint)(v20.m0.w)))) goto skip24;
  } skip24:;
  MIX1((*p19));
  MIX4(v20.m0);
  MIX1(arg16);
  MIX1((*own17));
  MIX1((*own18));
  sums[gid] = h;
}
