// Signatures, linkage and metadata are clang's for this target, so that the two compilers' IR links.
// RUN: %clj-ptx -c %s -o - | FileCheck %s --implicit-check-not=never_called

typedef struct { int a; float b[3]; } Record;
typedef struct { int values[1000]; } Large;
typedef float real;

static int never_called(void) { return 1; }
int never_called_either(void);
int elsewhere(int);

// CHECK: define %struct.Record @by_value(ptr byval(%struct.Record) align 4 %r, i1 zeroext %b, i8 signext %c, i16 zeroext %u, <3 x float> %v)
// CHECK-NOT: memcpy
// CHECK: ret %struct.Record
Record by_value(Record r, bool b, char c, ushort u, float3 v) { return r; }

// CHECK: define void @large(ptr %0, ptr addrspace(1) %from)
Large large(global Large *from) { return *from; }

// CHECK: define {{.*}}@_Z8overloadPU3AS1Kfi(
__attribute__((overloadable)) void overload(global const float *p, int i) {}

// CHECK: Function Attrs: convergent noinline norecurse nounwind
// CHECK-NEXT: define weak void @replaceable()
__attribute__((noinline, weak)) void replaceable(void) {}

__attribute__((always_inline)) static int helper(void) { return 2; }

// CHECK: define ptx_kernel void @described(
// CHECK-SAME: !kernel_arg_addr_space [[SPACES:![0-9]+]] !kernel_arg_access_qual [[ACCESS:![0-9]+]]
// CHECK-SAME: !kernel_arg_type [[TYPES:![0-9]+]] !kernel_arg_base_type [[BASES:![0-9]+]]
// CHECK-SAME: !kernel_arg_type_qual [[QUALIFIERS:![0-9]+]] !kernel_arg_name [[NAMES:![0-9]+]]
// CHECK-SAME: !kernel_arg_pointee_size [[SIZES:![0-9]+]] !kernel_arg_members {{![0-9]+}} !reqd_work_group_size [[REQUIRED:![0-9]+]]
// CHECK-SAME: !work_group_size_hint [[HINT:![0-9]+]] !vec_type_hint [[VECTOR:![0-9]+]]
// CHECK: call i32 @helper(){{$}}
// CHECK: call i32 @elsewhere(i32 %{{[0-9]+}})
// CHECK: call ptr addrspace(4) @__translate_sampler_initializer(i32 36)
// CHECK: call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @{{.*}}, double
__attribute__((reqd_work_group_size(8, 4, 1), work_group_size_hint(2, 1, 1), vec_type_hint(int4)))
kernel void described(global const volatile real *restrict in, constant Record *table,
                      local uint2 (*tile)[4], Record r, read_only image2d_t image) {
  const sampler_t sampler = CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
  if (sizeof(int) == 2 || (0 && never_called_either())) never_called();
  elsewhere(helper());
  printf("%f", read_imagef(image, sampler, (float2)(0)).x);
}

// CHECK: Function Attrs: alwaysinline convergent
// CHECK-NEXT: define internal i32 @helper()

// CHECK-DAG: [[SPACES]] = !{i32 1, i32 2, i32 3, i32 0, i32 1}
// CHECK-DAG: [[ACCESS]] = !{!"none", !"none", !"none", !"none", !"read_only"}
// CHECK-DAG: [[TYPES]] = !{!"real*", !"Record*", !"uint2[4]*", !"Record", !"image2d_t"}
// CHECK-DAG: [[BASES]] = !{!"float*", !"Record*", !"uint2[4]*", !"Record", !"image2d_t"}
// CHECK-DAG: [[QUALIFIERS]] = !{!"restrict const volatile", !"const", !"", !"", !""}
// CHECK-DAG: [[NAMES]] = !{!"in", !"table", !"tile", !"r", !"image"}
// CHECK-DAG: [[SIZES]] = !{i64 4, i64 16, i64 32, i64 0, i64 0}
// CHECK-DAG: [[REQUIRED]] = !{i32 8, i32 4, i32 1}
// CHECK-DAG: [[HINT]] = !{i32 2, i32 1, i32 1}
// CHECK-DAG: [[VECTOR]] = !{<4 x i32> undef, i32 1}
