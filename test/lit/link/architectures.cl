// The target is the one that was asked for, in the first version of PTX that has it.
// RUN: %clj-ptx %s -arch=sm_88 -o - | FileCheck %s -DVERSION=9.0 -DTARGET=sm_88
// RUN: %clj-ptx %s -arch=sm_90a -o - | FileCheck %s -DVERSION=8.0 -DTARGET=sm_90a
// RUN: %clj-ptx %s -arch=sm_100f -o - | FileCheck %s -DVERSION=8.8 -DTARGET=sm_100f
// RUN: %clj-ptx %s -arch=sm_103a -o - | FileCheck %s -DVERSION=8.8 -DTARGET=sm_103a
// RUN: %clj-ptx %s -arch=sm_110 -o - | FileCheck %s -DVERSION=9.0 -DTARGET=sm_110
// RUN: %clj-ptx %s -arch=sm_120a -o - | FileCheck %s -DVERSION=8.7 -DTARGET=sm_120a
// RUN: %clj-ptx %s -arch=sm_121f -g -o - | FileCheck %s -DVERSION=8.8 -DTARGET=sm_121f
// RUN: %clj-ptx %s -arch=sm_90 --ptx-version=9.0 -o - | FileCheck %s -DVERSION=9.0 -DTARGET=sm_90

// An unknown GPU gets PTX without a suffix, which every later one runs.
// RUN: %clj-ptx %s -arch=sm_102 -o - | FileCheck %s -DVERSION=8.6 -DTARGET=sm_100
// RUN: %clj-ptx %s -arch=sm_107a -o - | FileCheck %s -DVERSION=8.8 -DTARGET=sm_103
// RUN: %clj-ptx %s -arch=sm_130f -o - | FileCheck %s -DVERSION=8.8 -DTARGET=sm_121

// CHECK: .version [[VERSION]]
// CHECK-NEXT: .target [[TARGET]], texmode_independent

// RUN: not %clj-ptx %s -arch=sm_103 --ptx-version=8.7 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: sm_103 needs PTX 8.8 or later

kernel void k(global uint *p) { p[get_global_id(0)] = popcount(*p); }
