// The header is C, and holds the PTX byte for byte, whatever the names and strings are.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %clj-ptx %s -o '1 "x"; y.h' && mv '1 "x"; y.h' k.h
// RUN: cc -Wall -Wextra -Werror -I. %S/Inputs/embedded.c -o embedded && ./embedded > embedded.ptx
// RUN: %clj-ptx %s -o k.ptx && cmp k.ptx embedded.ptx
// RUN: %clj-ptx %s --emit=h --abi=cuda -o - | FileCheck %s
// CHECK: PTX for sm_75 and the CUDA ABI
// CHECK: header_program[]

// RUN: touch own.h && not %clj-ptx %s -include own.h -o own.h && not test -s own.h

// RUN: not %clj-ptx %s -arch=sm_80,sm_90 -o k.h 2>&1 | FileCheck %s --check-prefix=ABI
// RUN: not %clj-ptx %s --abi=opencl -o k.fatbin 2>&1 | FileCheck %s --check-prefix=ABI
// ABI: only CUDA loads a fat binary
// RUN: not %clj-ptx %s -arch=sm_80,sm_90 2>&1 | FileCheck %s --check-prefix=SEVERAL
// RUN: not %clj-ptx %s -arch=sm_80,sm_90 -c 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: only a .fatbin or a .h file can hold them
// RUN: not %clj-ptx %s -arch=sm_80, -o k.fatbin 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: sm_50 or a later architecture

kernel void k(void) { __asm volatile("// */ \" \\ ?\?/"); }
