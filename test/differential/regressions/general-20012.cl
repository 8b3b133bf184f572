// Seed: 20012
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
typedef struct __attribute__((packed)) { ulong m0; } R0_20012;
typedef ushort A1_20012[3];
typedef struct __attribute__((packed)) { ushort m0; uint8 m1; } R2_20012;
typedef ulong A3_20012[1];
typedef union { ushort4 m0; A3_20012 m1; } R4_20012;
typedef char4 A5_20012[3];
constant R0_20012 table6_20012 = {((ulong)(((ulong)0xfffffffffff0000)))};
constant R2_20012 table7_20012 = {.m1 = ((uint8)(((uint)0x76a9f739), ((uint)0xffff0000), ((uint)0x924d5940), ((uint)0x80000001), ((uint)0xffff0000), ((uint)0x10000), ((uint)0x65d07921), ((uint)0xffffffff))), .m0 = ((ushort)(((ushort)0xfffc)))};
kernel void program_20012(global ulong *sums, global R2_20012 *work, global const ulong *restrict in8, constant R0_20012 *restrict in9, uint PASSED(arg10), global uint *totals) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  local float tile[48];
  RECEIVE(uint, arg10);
  local uint terms[48];
  GLOBAL R2_20012 *own11 = &work[get_group_id(0) * 48 + lid]; *own11 = table7_20012;
  LOCAL float *own12 = &tile[lid]; *own12 = ((float)(((short)(in8[gid]))));
  float v13 = (*own12);
  CONSTANT R2_20012 *p14 = &table7_20012;
  int n15 = 0; ENTER(n15, ((((ushort)(table7_20012.m1.s2)) <= ((ushort)(in8[gid]))) && (gid & 4)))
  {
    { uint s = (arg10 = ((uint)(table7_20012.m1.s1))); MIX1(s); }
  }
  middle_n15: {
    int n16 = 0; ENTER(n16, (((short)(gid)) < ((uchar)(((uchar)0x6)))))
    {
      int n17 = 0; ENTER(n17, (((ulong)((bool)(arg10 == convert_short_sat(v13)))) >= rotate(((short)((*own11).m1.s1)), ((short)0x14))))
      {
        (*own11) = (*p14);
      }
      middle_n17: {
        (*own11).m1[((uint)(table7_20012.m1.s7)) % 8] += EITHER(uint, ((((int)(((arg10 - convert_uint_sat((*own12))) - EITHER(uint, (((uchar)((*own11).m0)) & 16), arg10, arg10)))) < gid) && (((char)((*own11).m1.s7)) & 2)), arg10, arg10);
        arg10 <<= as_uint((gid ^ gid));
      } if (++n17 < (convert_uint_sat(v13) % 4)) goto top_n17;
      double4 v18 = ((double4)(max(convert_long4(table7_20012.m1.s2503), convert_long4((*p14).m1.s3006)) ? ((double4)(((double)(table6_20012.m0)))) : (((double2)(((double)(arg10))))).xyyy));
      { bool b[2] = {(convert_uint4_sat(v18)).y}; int s = b[h % 2] ^= rotate(convert_char_sat(v18.x), ((char)0x1b)); MIX1(4 * s + 2 * b[0] - b[1]); }
      MIX4(convert_long4_sat(v18));
    }
    middle_n16: {
      int n19 = 0; ENTER(n19, (convert_uint(((long)(table6_20012.m0))) & 1))
      {
        arg10 = ((uint)(((uint)0xffffffff)));
        { uint8 s = ((*own11).m1 = (convert_uint8_sat(as_uchar8((((uchar8)(((uchar)(in8[gid])))) <= convert_uchar8((*own11).m1)))) * ((uint8)(~(((*own11).m1 & ((uint8)(((uint)0x1f)))) >> ((uint8)(((uint)0x10)))))))); MIX8(s); }
      }
      middle_n19: {
        atomic_add(totals, upsample(((ushort)(table7_20012.m0)), (*p14).m0));
      } if (++n19 < ((arg10 - arg10) % 4)) goto top_n19;
    } if (++n16 < (((arg10 & ((uint)0xff)) >> ((uint)0x15)) % 4)) goto top_n16;
  } if (++n15 < (arg10 % 4)) goto top_n15;
  MIX1(convert_long_sat(v13));
  MIX1((*p14).m0);
  MIX8((*p14).m1);
  MIX1(arg10);
  MIX1((*own11).m0);
  MIX8((*own11).m1);
  MIX1(convert_long_sat((*own12)));
  sums[gid] = h;
}
