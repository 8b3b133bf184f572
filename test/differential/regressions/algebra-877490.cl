// Seed: 877490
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
constant uint table1_877490[] = {((uint)(((uint)0xaf38b19d))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x7fffffff))), ((uint)(((uint)0x10ef005a))), ((uint)(((uint)0x5af057e7))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x0))), ((uint)(((uint)0xffffffff))), ((uint)(((uint)0xffffffff))), ((uint)(((uint)0xe0a1c754))), ((uint)(((uint)0x5))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x287e85f0))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x7f00))), ((uint)(((uint)0x0)))};
constant ulong table2_877490[] = {((ulong)(((ulong)0xffffffffffffffff))), ((ulong)(((ulong)0x8000000000000000))), ((ulong)(((ulong)0x5989826ced2a8b18))), ((ulong)(((ulong)0x77fc392bc4257717))), ((ulong)(((ulong)0x7fffffffffffffff))), ((ulong)(((ulong)0xffffffffffffffff))), ((ulong)(((ulong)0x7fffffffffffffff))), ((ulong)(((ulong)0x0))), ((ulong)(((ulong)0xffffffffffffffff))), ((ulong)(((ulong)0x8000000000000000))), ((ulong)(((ulong)0x7fffffff00))), ((ulong)(((ulong)0x8000000000000000))), ((ulong)(((ulong)0xffffffffffffffff))), ((ulong)(((ulong)0x7ed4c71a286550a))), ((ulong)(((ulong)0xffffffff80000000))), ((ulong)(((ulong)0x7fffffffffffffff)))};
constant uint table3_877490[] = {((uint)(((uint)0xffffffff))), ((uint)(((uint)0xc118b4b))), ((uint)(((uint)0x7f0000))), ((uint)(((uint)0x80000001))), ((uint)(((uint)0x0))), ((uint)(((uint)0xff000000))), ((uint)(((uint)0xff000000))), ((uint)(((uint)0x92db4438))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x32e01a7f))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0xffffff00))), ((uint)(((uint)0x0))), ((uint)(((uint)0x80000000))), ((uint)(((uint)0x10000)))};
kernel void program_877490(global ulong *sums, uint arg0, global const uint *restrict in4, global const int *restrict in5, global const ulong *restrict in6, global const uint *restrict in7, global uchar *restrict results, int rounds) {
  ulong h = 0; const int gid = get_global_id(0), lid = get_local_id(0);
  _Pragma("unroll 1")
  for (int turn = 0; turn < rounds; turn++) {
    const int own = turn * 96 + gid;
    int v8 = ((int)(((uint)(((uint)(~table3_877490[turn])) + (table3_877490[turn] < ((uint)(table3_877490[turn]))))) * ((uint)(in5[own]))));
    *(global int *)(results + (own * 6 + 0) * 32) = v8;
    uint v9 = ((uint)(abs_diff(((int)(((uint)(((uint)0x1))) + table1_877490[turn])), ((int)(table1_877490[turn])))));
    MIX1(v9);
    int v10 = ((int)(((uint)(((uint)0xfffffffc))) + ((uint)(((int)(in5[own])) ^ ((int)(any(((long2)(((long)0xffff000000), ((long)0x27460d80c17bab9c)))))))) - ((uint)(((uint)0xffffffff)))));
    MIX1(v10);
    uint v11 = ((uint)(((uint)(((uint)(table3_877490[turn])) & ((uint)(((uint)0x3))))) + ((uint)(arg0 * ((uint)(table3_877490[turn])) + arg0))));
    MIX1(v11);
    uint v12 = ((uint)(((int)(((uint)(arg0)) + (((uint)(arg0 + table3_877490[turn] < arg0)) < ((uint)(arg0 ^ ((uint)(table2_877490[turn]))))))) | ((int)(table3_877490[turn]))));
    *(global uint *)(results + (own * 6 + 1) * 32) = v12;
    uint v13 = ((uint)(((uint)(-table3_877490[turn])) - ((uint)(~((uint)(((int)(((int)0xe0000001))) == ((int)(table3_877490[turn])) ? ((int)(((int)0x83739c60))) : ((int)(table3_877490[turn])))))) * ((uint)(abs(((int)(((int)0x36bd737c))))))));
    MIX1(v13);
    uint v14 = ((uint)(max(((uint)(abs(((uint)(table3_877490[turn] + ((uint)(table3_877490[turn]))))))), (in4[own] ^ ((uint)(((uint)0x1)))))));
    MIX1(v14);
    int v15 = ((int)((bool)((((ushort)(((ushort)(((ushort)(arg0)) << ((ushort)0x7))) + ((ushort)(arg0)))) >= ((long)(max(((long)(arg0)), ((long)(((long)0x2))))))) && (((char)(((char)0xdb))) & 4))));
    MIX1(v15);
    ulong v16 = ((ulong)(((ulong)(-in6[own])) - ((ulong)(((ulong)(in4[own])) + in6[own])) * table2_877490[turn]));
    *(global ulong *)(results + (own * 6 + 2) * 32) = v16;
    uint v17 = ((uint)(((uint)(abs(((int)(((int)(-((uint)(table1_877490[turn]))))))))) - (arg0 < ((uint)(((int)(-(((int)(((int)(arg0)) & ((int)(in6[own])))) <= ((int)(abs_diff(((int)(((int)0x36a65fd5))), ((int)(in6[own])))))))))))));
    MIX1(v17);
    int v18 = ((int)(abs(((int)(in7[own])))));
    MIX1(v18);
    ulong v19 = ((ulong)(((long)(abs(((long)(table2_877490[turn])))))));
    MIX1(v19);
    ulong v20 = ((ulong)((((long)(((ulong)(arg0)) + (table2_877490[turn] < ((ulong)(arg0))))) > ((long)(arg0))) - (((long)(((ulong)(arg0)) + (table2_877490[turn] < ((ulong)(arg0))))) < ((long)(arg0)))));
    *(global ulong *)(results + (own * 6 + 3) * 32) = v20;
    uint v21 = ((uint)(((uint)(any(((short4)(((short)0x7f00), ((short)0x0), ((short)0xcf86), ((short)0x10)))))) >> ((uint)(table1_877490[turn] + table1_877490[turn] - ((uint)(((int)(table1_877490[turn])) ^ ((int)(table1_877490[turn]))))))));
    MIX1(v21);
    ulong v22 = ((ulong)(max(((long)(((int)(((uint)(((uint)0xc))) - in7[own])) | ((long)(((ulong)((((long)(in7[own])) > ((long)(in7[own]))) - (((long)(in7[own])) < ((long)(in7[own]))))) - (((ulong)(((long)(((long)0xaaadeb594c906896))))) < ((ulong)(in6[own]))))))), ((long)(max(((long)(((ulong)(((ulong)0xffff000000))) + (((ulong)(in7[own])) < table2_877490[turn]))), ((long)(table2_877490[turn]))))))));
    MIX1(v22);
    ulong v23 = ((ulong)(((ulong)(((ulong)(in7[own])) - ((ulong)(in7[own])) > ((ulong)(in7[own])))) - ((ulong)(in7[own])) > ((ulong)(((ulong)(in7[own])) - ((ulong)(in7[own])) > ((ulong)(in7[own]))))));
    MIX1(v23);
    ulong v24 = ((ulong)(((ulong)(table2_877490[turn])) - table2_877490[turn] > ((ulong)(table2_877490[turn]))));
    *(global ulong *)(results + (own * 6 + 4) * 32) = v24;
    uint v25 = ((uint)(((uint)(((uint)(((long)(((ulong)(v11)) - (((ulong)(((ulong)0xffffe00000000001))) < ((ulong)(v11))))))) - ((uint)(((uint)0xffff0000)))))));
    MIX1(v25);
    long v26 = ((long)(((ulong)(v20 * ((ulong)(arg0)))) - (((ulong)(table1_877490[turn])) < ((ulong)(v20 | ((ulong)(table1_877490[turn])))))));
    MIX1(v26);
    ulong v27 = ((ulong)((((ulong)(((uint)(((uint)0x180d75c6))))) + ((ulong)(v25))) ^ ((ulong)(((long)(v25)) < ((long)(((long)0xc))) ? ((long)(v25)) : ((long)(table1_877490[turn]))))));
    MIX1(v27);
    uint v28 = ((uint)(((uint)(arg0)) * ((uint)(mul_hi(((int)(max(((int)(in7[own])), ((int)(arg0))))), ((int)(arg0))))) + in7[own]));
    *(global uint *)(results + (own * 6 + 5) * 32) = v28;
    uint v29 = ((uint)(((uint)(table1_877490[turn] + ((uint)(v20)) - ((uint)(v20)))) < ((uint)(((uint)0xa32e981d))) ? ((uint)(table1_877490[turn] + ((uint)(v20)) - ((uint)(v20)))) : ((uint)((((long)(in4[own])) >= ((long)(-((ulong)(v20))))) ? ((uint)(((uint)(in4[own])) - ((uint)(in4[own])) * table1_877490[turn])) : table1_877490[turn]))));
    MIX1(v29);
    uint v30 = ((uint)(convert_uint(((ulong)(table3_877490[turn]))) * ((uint)(((uint)0x8))) + table3_877490[turn]));
    MIX1(v30);
    int v31 = ((int)(~((uint)(v24))));
    MIX1(v31);
  }
  sums[gid] = h;
}
