// A pointer cast keeps the alignment of the variable or member that it is visibly made from.
// RUN: %clj-ptx -c %s -o - | FileCheck %s
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=PTX

typedef struct { uchar bytes[40]; } Bytes;
typedef struct { float4 first; float rest[8]; } Floats;

// CHECK-LABEL: @declared(
// CHECK: store i32 1, {{.*}}, align 1
// CHECK: store i32 2, {{.*}}, align 1
// CHECK: store i32 3, {{.*}}, align 1
// CHECK: store i64 4, {{.*}}, align 4
// CHECK: store i32 5, {{.*}}, align 1
// CHECK: store i64 6, {{.*}}, align 8
// CHECK: store float 7.0{{.*}}, align 1
kernel void declared(global Bytes *b, global Floats *f, int i) {
  local uchar bytes[256];
  local float floats[256];
  *(local uint *)&bytes[i] = 1;
  ((local uint *)bytes)[i] = 2;
  *(global uint *)&b->bytes[i] = 3;
  *(local ulong *)&floats[i] = 4;
  *(local uint *)&((local uchar *)floats)[i] = 5;
  ((global ulong *)f->rest)[i] = 6;
  ((local Floats *)&bytes[i])->rest[1] = 7;
}

// CHECK-LABEL: @hidden(
// CHECK: store i32 1, {{.*}}, align 4
// CHECK: store i32 2, {{.*}}, align 4
// CHECK: store i32 3, {{.*}}, align 4
// CHECK: store i32 4, {{.*}}, align 4
// CHECK: store i32 5, {{.*}}, align 4
kernel void hidden(global Bytes *b, global uchar *pointer, global uchar (*rows)[8], int i) {
  *(global uint *)(b->bytes + i + 7) = 1;
  *((global uint *)b->bytes + i) = 2;
  *(global uint *)(global void *)&b->bytes[i] = 3;
  *(global uint *)&pointer[i] = 4;
  *(global uint *)&rows[i][1] = 5;
}

// PTX-LABEL: .entry provable_local(
// PTX: st.shared.{{v4.[bf]32|v2.b64}}
// PTX: ld.shared.{{v4.[bf]32|v2.b64}}
kernel void provable_local(global float4 *data, int i) {
  local float tile[16][32];
  int x = get_local_id(0), y = get_local_id(1);
  *(local float4 *)&tile[y][4 * x] = data[x];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[x] = ((local float4 *)tile)[i];
}

// PTX-LABEL: .entry provable_private(
// PTX-NOT: .local.{{[bu]8}}
// PTX: ld.local.{{[bu]32}}
// PTX-NOT: .local.{{[bu]8}}
kernel void provable_private(global uint *data, int i, int j) {
  uchar bytes[256];
  for (int k = 0; k < 64; k++) ((uint *)bytes)[k] = data[k];
  *(uint *)&bytes[4 * j] = 7;
  data[0] = ((uint *)bytes)[i];
}
