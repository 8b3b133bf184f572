// Variables that hold their own or each other's addresses are declared before they are defined.
// RUN: %clj-ptx -cl-std=CL2.0 %s -o - | FileCheck %s --implicit-check-not=__clj_forward
// RUN: %clj-ptx -cl-std=CL2.0 -g %s -o - | FileCheck %s --implicit-check-not=__clj_forward

typedef struct Node { global struct Node *next; long value; } Node;

// CHECK-DAG: .extern .global .align 8 .u64 alone[2];
// CHECK-DAG: .visible .global .align 8 .u64 alone[2] = {alone, 1};
global Node alone = {&alone, 1};

// CHECK-DAG: first[2] = {second, 2};
// CHECK-DAG: second[2] = {first, 3};
extern global Node second;
global Node first = {&second, 2};
global Node second = {&first, 3};

kernel void k(global long *out) { *out = alone.next->value++ + first.next->next->value++; }
