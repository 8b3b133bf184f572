// Seed: 169303
// Options: -O2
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
typedef struct __attribute__((packed)) { uchar2 m0; int m1; } R0_169303;
typedef struct { long m0; } R1_169303;
constant uint table2_169303 = ((uint)(((uint)0x7a9dbfdf)));
kernel void program_169303(global ulong *sums, global ushort2 *work, global const ushort2 *in3, constant R0_169303 *restrict in4, R1_169303 PASSED(arg5), global uint *totals, local uchar *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(R1_169303, arg5);
  local uint terms[48];
  GLOBAL ushort2 *own6 = &work[get_group_id(0) * 48 + lid]; *own6 = ((ushort2)(((ushort)(in4[lid & 3].m1))));
  LOCAL uchar *own7 = &tile[lid]; *own7 = convert_uchar(((uchar)(arg5.m0)));
  ushort2 v8 = convert_ushort2_sat_rtp(fma(((float2)(((float)(table2_169303)))), ((float2)(((float)((*own7))))), ((float2)((-6070.0f), (-0.25f)))));
  volatile ushort2 v9 = (*own6);
  arg5.m0 ^= ((char)(((char)0xaa)));
  if (((mad_sat(((ulong)(in3[gid].x)), ((ulong)(table2_169303)), ((ulong)(gid))) > (((ulong)(table2_169303)) + ((ulong)(((uint)(((uint)0xc68f23ac))))))) || (((uint)(~((uint)(table2_169303)))) & 32))) {
    for (short i10 = 0; i10 < 4; i10 += 1) {
      if ((((long)(i10)) >= ((long)(arg5.m0)))) {
        uchar v11 = add_sat(as_uchar(((char)((*own6).y))), ((uchar)((bool)(((ulong)(in4[lid & 3].m1)) & 16))));
        MIX1(v11);
      }
      else {
        (((short)(in4[lid & 3].m0.s1)) <= i10) && (v8.s0 &= ((ushort)(((((uint)(arg5.m0)) <= arg5.m0) || (i10 & 64)) ? ((ushort)(((ushort)0x0))) : ((ushort)(in4[lid & 3].m1)))), h++);
        (((ulong)(in4[lid & 3].m0.odd)) > ((ulong)((*own6).even))) || (++(*own7), h++);
        GLOBAL ushort2 *p12 = &(*own6);
        MIX2((*p12));
      }
      int n13 = 0; ENTER(n13, ((*own7) & 16))
      {
        ushort2 v14 = (shuffle2(((ushort4)(((ushort)(table2_169303)))), convert_ushort4(in4[lid & 3].m0.yxyy), ((ushort2)(((ushort)(gid))))) ^ v9);
        CONSTANT uint *p15 = &table2_169303;
        MIX2(v14);
        MIX1((*p15));
      }
      middle_n13: {
        { PRIVATE ushort2 *volatile s = (arg5.m0 == EITHER(long, (((short)((((short)(((short)(((char)(v9.s0)))) * ((short)(((char)(table2_169303)))))) <= ((short)(((short)(in4[lid & 3].m1)) + i10))) ? convert_short(((uint)((*own6).s0))) : sub_sat(i10, i10))) & 16), arg5.m0, arg5.m0)) ? &v8 : 0; if (s) MIX2(*s); MIX1(s == &v8); }
      } if (++n13 < ((-table2_169303 - ((uint)(arg5.m0))) % 4)) goto top_n13;
    }
    R0_169303 v16 = {.m1 = ((int)(((int)0x2))), .m0 = in4[lid & 3].m0};
    MIX2(v16.m0);
    MIX1(v16.m1);
  }
  MIX2(v8);
  MIX2(v9);
  MIX1(arg5.m0);
  MIX2((*own6));
  MIX1((*own7));
  sums[gid] = h;
}
