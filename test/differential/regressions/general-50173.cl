// Seed: 50173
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
typedef float A0_50173[7];
typedef short2 A1_50173[8];
constant A0_50173 table2_50173 = {((float)((2469.0f))), ((float)((0.25f))), ((float)((3286.75f)))};
kernel void program_50173(global ulong *sums, global int16 *restrict work, global const ushort2 *restrict in3, constant ulong8 *in4, int16 PASSED(arg5), int16 PASSED(arg6), global uint *totals, local ulong8 *tile) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  RECEIVE(int16, arg5);
  RECEIVE(int16, arg6);
  local uint terms[48];
  GLOBAL int16 *own7 = &work[get_group_id(0) * 48 + lid]; *own7 = mul24(convert_int16(arg5) >> 9, convert_int16(arg6) >> 24);
  LOCAL ulong8 *own8 = &tile[lid]; *own8 = ((ulong8)(convert_ulong4(in4[2].s3744), ((ulong2)(((ulong)(gid)))), convert_ulong_sat(table2_50173[46u % 7]), ((ulong)(arg5.s8))));
  short2 v9 = as_short2(as_short2((in3[gid] * ((ushort2)(((ushort)0xa6bd), ((ushort)0xff00))))));
  ushort2 v10 = as_ushort2(convert_int_sat(((uchar)(in3[gid].y))));
  SYNC; MIX1(mad_sat(((ulong)(tile[(lid + 18) % 48].s3)), ((ulong)(tile[(lid + 18) % 48].s6)), ((ulong)(tile[(lid + 18) % 48].s5)))); SYNC;
  v9.lo = convert_short_sat(table2_50173[19u % 7]);
  (*own8).s435 <<= convert_ulong3(arg5.s21b);
  for (ulong i11 = 0; i11 < ((-((uint)(v10.hi)) - convert_uint_sat(table2_50173[21u % 7])) % 7); i11 += 2) {
    uint v12 = as_uint((((uint)(((uint)0x1))) / (((uint)(((uint)0x9a7306a2))) | ((uint)0x2))));
    {
      switch (((ulong)((int)((((uint)((*own7).s6)) & ((uint)(((uint)0x8e7bbeab)))) % 6) * 1 + -1))) {
        case ((ulong)0xffffffffffffffff): {
          ((gid >= ((int)(((int)0xffffffff)))) || (((long)(arg5.s7)) & 8)) || (arg6[v12 % 16] = (convert_int2((*own7).s0a)).y, h++);
          v12 = EITHER(uint, (((ulong)(((ulong)0xffffefffffffffff))) > i11), v12, v12);
        } break;
        default: {
          float v14 = ((float)((-0.25f)));
          ((v12 > convert_short_sat(v14)) && (i11 & 1)) || (v14 += fmax((((float4)(((float)(v12))))).z, floor(table2_50173[7u % 7])), h++);
          float v15 = (convert_float_rtn(convert_char_sat(table2_50173[v12 % 7])) - ((float)((((float)((-1115.0f))) == table2_50173[v12 % 7]) ? v14 : ((float)((2.75f))))));
          MIX1(convert_long_sat(v14));
          MIX1(convert_long_sat(v15));
        }
        case ((ulong)0x1): {
          if (((((ushort)(v12)) < ((ushort)(gid))) && (((char)(v10.x)) & 1))) break;
        }
        case ((ulong)0x2): {
          if ((EITHER(uint, (gid != gid), v12, v12) <= (((uint)(((uint)0xff000000))) * v12))) goto skip13;
        } break;
        case ((ulong)0x3): {
          (*own7).s784 ^= convert_int3(((long3)(((long)(i11)))));
        } break;
      }
    } skip13:;
    MIX1(v12);
  }
  MIX2(v9);
  MIX2(v10);
  MIX16(arg5);
  MIX16(arg6);
  MIX16((*own7));
  MIX8((*own8));
  sums[gid] = h;
}
