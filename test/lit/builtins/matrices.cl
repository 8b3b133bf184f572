// RUN: %clj-ptx -arch=sm_80 %s -o - | FileCheck %s --check-prefixes=CHECK,NEW --implicit-check-not=.local
// RUN: %clj-ptx -arch=sm_75 -DTURING %s -o - | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %clj-ptx -arch=sm_90 --abi=cuda -O0 -g %s -o %t.ptx
// RUN: %clj-ptx -arch=sm_90 -c %s -o %t.bc && %clj-ptx -arch=sm_90 %t.bc -o - | FileCheck %s --check-prefix=HOPPER
// RUN: not %clj-ptx -arch=sm_75 %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=LACKS
// RUN: not %clj-ptx -arch=sm_70 -DTURING %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=NONE
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#if defined(cl_khr_cooperative_matrix) != (__CLJ_PTX_ARCH__ >= 75)
#error the macro must say whether there are tensor cores
#endif

#define MATRIX(T, rows, columns, use) \
  T __attribute__((coop_mat(memory_scope_sub_group, rows, columns, CLK_COOPERATIVE_MATRIX_##use)))
#define ROWS CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR
#define COLUMNS CLK_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR
#define PRODUCT(name, T, C, k, b_layout, operand)                                   \
  kernel void name(local T *in, global C *out) {                                    \
    MATRIX(T, 16, k, A) a = coop_mat_load(in, ROWS, 32);                            \
    MATRIX(T, k, 8, B) b = coop_mat_load(in + 512, b_layout, 32);                   \
    MATRIX(C, 16, 8, ACCUMULATOR) c = coop_mat_init(0);                             \
    c = coop_mat_mulAdd(a, b, c, CLK_COOPERATIVE_MATRIX_OPERAND_##operand);         \
    coop_mat_store(out, c, ROWS, 8);                                                \
  }

// CHECK-LABEL: .entry halves
// CHECK: ldmatrix.sync.aligned.m8n8.x4.shared.b16
// CHECK: ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16
// NEW: mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
// OLD-COUNT-2: mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32
// CHECK-COUNT-2: st.global.v2
// NONE: matrices.cl:[[@LINE+1]]:1: error: a product of 'half' matrices needs sm_75 or later; sm_70 has no products
PRODUCT(halves, half, float, 16, ROWS, NONE)

// CHECK-LABEL: .entry bytes
// CHECK: ldmatrix.sync.aligned.m8n8.x4.shared.b16
// CHECK: ldmatrix.sync.aligned.m8n8.x2.shared.b16
// NEW: mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32
// OLD-COUNT-4: mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32
PRODUCT(bytes, char, int, 32, COLUMNS, NONE)

#ifndef TURING
// NEW-LABEL: .entry bfloats
// NEW: mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32
PRODUCT(bfloats, bfloat16, float, 16, ROWS, NONE)

// NEW-LABEL: .entry floats
// NEW-COUNT-6: cvt.rna.tf32.f32
// NEW: mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
PRODUCT(floats, float, float, 8, COLUMNS, TF32_CLJ)

// NEW-LABEL: .entry doubles
// NEW-COUNT-4: mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64
// HOPPER: mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64
// LACKS: matrices.cl:[[@LINE+1]]:1: error: a product of 'double' matrices needs sm_80 or later; sm_75 has M, N = 8, 16 or 32 for 'half' with K = 8, 16 or 32; 'char' with K = 16 or 32; 'uchar' with K = 16 or 32
PRODUCT(doubles, double, double, 8, ROWS, NONE)

// The pointers' types settle the alignment, and the group's size the loops.
// NEW-LABEL: .entry tile
// NEW-NOT: bra
// NEW-COUNT-4: cp.async.cg.shared.global
// NEW-NOT: bra
// NEW: cp.async.wait_all
kernel __attribute__((reqd_work_group_size(128, 1, 1)))
void tile(local uint4 *to, const global uint4 *from, uint pitch) {
  event_t copy = async_work_group_copy_2D2D(to, 0, from + get_group_id(0), 0, 16, 8, 64, pitch, 9, 0);
  wait_group_events(1, &copy);
}
#endif
