// REQUIRES: ptxas
// NO-PTXAS: the outputs hold PTX among machine code
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %clj-ptx %s -arch=sm_80,sm_90a,sm_80 -o k.fatbin -MD --resource-usage 2>&1 | FileCheck %s --implicit-check-not=warning:
// CHECK: warning: once
// CHECK: sm_80:
// CHECK-NEXT: k: {{[0-9]+}} registers
// CHECK: sm_90a:
// CHECK-NEXT: k: {{[0-9]+}} registers
// RUN: FileCheck %s --check-prefix=RULE < k.d
// RULE: k.fatbin:
// RULE: value.h

// RUN: od -An -tx4 -N4 k.fatbin | FileCheck %s --check-prefix=MAGIC
// MAGIC: ba55ed50
// RUN: grep -a -o -e ELF -e '[.]target.*' -e 'mov.*808' -e 'mov.*909' k.fatbin | FileCheck %s --check-prefix=IMAGES
// IMAGES: ELF
// IMAGES: .target sm_80{{$}}
// IMAGES: 808
// IMAGES: ELF
// IMAGES: .target sm_90a{{$}}
// IMAGES: 909

// A pipe can be read only once, and must serve all architectures.
// RUN: sh -c 'cat "$1" | "$0" /dev/stdin -I "$2" -w -arch=sm_80,sm_90a -o piped.fatbin' %clj-ptx %s %S
// RUN: cmp k.fatbin piped.fatbin

// RUN: %clj-ptx %s -w -arch=sm_80,sm_90 --abi=cuda -o k.h && FileCheck %s --check-prefix=HEADER < k.h
// HEADER: a fat binary for sm_80, sm_90
// HEADER: 80,237,85,186,

// An error for one architecture leaves no output.
// RUN: not %clj-ptx %s -arch=sm_80,sm_75 -o bad.fatbin 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: not test -e bad.fatbin

#warning once
#if __CLJ_PTX_ARCH__ == 90
#include "Inputs/value.h"
#endif

kernel void k(global int *out) {
  *out = __CLJ_PTX_ARCH__ * 101 / 10;
  // OLD: fatbin.cl:[[@LINE+1]]:{{.*}} error: {{.*}}sm_80
  asm volatile("redux.sync.add.s32 %0, 1, -1;" : "=r"(out[1]));
}
