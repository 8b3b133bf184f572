// Objects link as sources do, and one stored by the first release still links.
// RUN: %clj-ptx -c %S/Inputs/scale.cl -o %t.ll
// RUN: FileCheck %s --check-prefix=OBJECT --implicit-check-not=srcloc < %t.ll
// RUN: %clj-ptx %s %t.ll -o - | FileCheck %s --implicit-check-not=call
// RUN: %clj-ptx %s %S/Inputs/scale-format-1.bc -o - | FileCheck %s --implicit-check-not=call

// OBJECT: define {{(dso_local )?}}float @apply(
// OBJECT: declare {{.*}} @_Z5clampfff(
// OBJECT: !"clj-ptx.object-format", i32 2}

typedef struct { float factor; float bias; } Scale;
float apply(Scale scale, float x);

static float bounded(float x) { return x + 3.0f; }

// CHECK: .entry k(
// CHECK-DAG: 0fC1000000
// CHECK-DAG: 0f40400000
kernel void k(global float *io, Scale scale) { *io = bounded(apply(scale, *io)); }
