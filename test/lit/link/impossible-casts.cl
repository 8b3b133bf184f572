// A program may hold nonsense on a path that it never takes. It must still assemble.
// RUN: %clj-ptx -cl-std=CL2.0 %s -o - | FileCheck %s
// RUN: %clj-ptx -cl-std=CL2.0 -O0 %s -o - | FileCheck %s
// RUN: %clj-ptx -cl-std=CL2.0 --abi=cuda %s -o - | FileCheck %s

global int counter;
constant int table[4] = {1, 2, 3, 4};

// CHECK-LABEL: .entry private_as_global(
kernel void private_as_global(global int *o) {
  int cells[4] = {o[0], o[1], o[2], o[3]};
  int *p = &cells[o[4]];
  if (o[5]) *(global int *)p = 1;
  if (o[6]) *(local int *)p = 2;
  o[0] = cells[o[7]];
}

// CHECK-LABEL: .entry variable_as_other(
kernel void variable_as_other(global int *o) {
  local int tile[4];
  int *in_local = &tile[1], *in_global = &counter;
  if (o[0]) o[1] = *(global int *)in_local;
  if (o[2]) *(local int *)in_global = 1;
}

// CHECK-LABEL: .entry through_integers(
kernel void through_integers(global int *o) {
  local int tile[4];
  if (o[0]) o[1] = *(global int *)(size_t)tile;
  if (o[2]) o[3] = *(local int *)(size_t)&counter;
  if (o[4]) o[5] = *(global int *)(size_t)&table[1];
}

// The back end forms an address anew in each block that uses it.
// CHECK-LABEL: .entry through_integers_across_blocks(
kernel void through_integers_across_blocks(global int *o, local int *tile, constant int *table) {
  global int *from_local = (global int *)((size_t)tile + 20);
  local int *from_constant = (local int *)(size_t)table + 5;
  for (int i = 0; i < o[0]; i++) {
    if (o[i + 1]) o[i] = *from_local + *from_constant;
    if (o[i + 7]) *from_local = *from_constant;
  }
}
