// Seed: 38653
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
typedef int A0_38653[2];
__attribute__((noinline)) static ushort2 f2_38653(char a1) {
  ulong h = 0; ushort2 result = mul_hi(((ushort2)(((ushort)(a1)))), ((ushort2)(((ushort)(a1)))));
  uchar v3 = ((uchar)(result.x));
  PRIVATE char *p4 = &a1;
  if (((((int)(v3)) == ((long)(a1))) && (((ushort)(result.even)) & 8))) p4 = &a1;
  for (int i5 = 0; i5 < 4; i5 += 1) {
    PRIVATE char *p6 = &(*p4);
    short v7 = as_short((((char2)(((char)(a1)))) >> ((char2)(((char)0x7)))));
    MIX1((*p6));
    MIX1(v7);
  }
  MIX1(v3);
  MIX1((*p4));
  result ^= (ushort)(h ^ h >> 32);
  return result;
}
kernel void program_38653(global ulong *sums, global ushort2 *work, global const ushort3 *in8, constant ushort2 *restrict in9, char PASSED(arg10), global uint *totals, local int *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(char, arg10);
  local uint terms[48];
  GLOBAL ushort2 *own11 = &work[get_group_id(0) * 48 + lid]; *own11 = (((ushort2)(((ushort)0x1666), ((ushort)0x2bc7))) ^ in9[lid & 3]);
  LOCAL int *own12 = &tile[lid]; *own12 = (gid % ((int)0xb));
  int v13 = (((int)(((short)((*own11).odd)))) + ((int)(as_short(((short)((*own12)))))));
  ushort2 v14 = ((rhadd(convert_ushort2(in9[lid & 3]), (*own11)) & ((ushort2)(((ushort)0xff00)))) >> ((ushort2)(((ushort)0x8))));
  (*own12) >>= rotate(convert_int_sat(((uint)(((uint)0x4)))), (((int)((*own11).s0)) & ((int)(in8[gid].y))));
  atomic_max(totals + 2, ((uint)(v13)));
  ((GLOBAL uchar *)&(*own11))[((uint)(((ushort)(v13)) ^ ((ulong)(v13)))) % 4] ^= ((uchar)(((uchar)(((uchar)(((uchar)(v14.lo)) ^ ((uchar)(arg10)))) >> ((uchar)0x4))) - ((uchar)(((uchar)(((uchar)(gid)) ^ ((uchar)(v14.y)))) >> ((uchar)0x4)))));
  { int s = (v13 = (((int)((((uint)(((uint)0x8188fa52))) + ((uint)(v14.even))))) >> ((int)(any(((short2)(((short)((*own12)))))))))); MIX1(s); }
  short v15 = ((short)(((short)(((short)(in8[gid].y)) & ((short)(arg10)))) ^ ((short)(in8[gid].s2))));
  uint i16 = (((uint)(~((uint)((*own12))))) % 7); while (i16--) {
    { char s = (arg10 -= convert_char(((char)(((char)(((char)0xa))) >> arg10)))); MIX1(s); }
    int n17 = 0; ENTER(n17, ((arg10 > ((ushort)(in8[gid].z))) && (((short)(((short)0x7f))) & 8)))
    {
      ushort2 r18 = f2_38653(arg10);
      MIX2(r18);
      (*own11)[((uint)(in9[lid & 3].s1)) % 2] -= ((ushort)(arg10));
    }
    middle_n17: {
      char v19 = ((char)(((char)(arg10 * ((char)(((char)0x4))))) * ((char)(any(((short3)(((short)(arg10)))))))));
      arg10 *= ((ulong)(((ulong)0x8)));
      MIX1(v19);
    } if (++n17 < (((i16 << ((uint)0x8)) >> ((uint)0x10)) % 4)) goto top_n17;
  }
  MIX1(v13);
  MIX2(v14);
  MIX1(v15);
  MIX1(arg10);
  MIX2((*own11));
  MIX1((*own12));
  sums[gid] = h;
}
