// RUN: %clj-ptx -dM %s | grep -e _ARCH -e _ABI | FileCheck %s --check-prefix=DEFAULT --implicit-check-not=define
// DEFAULT: #define __CLJ_PTX_ABI_OPENCL__ 1
// DEFAULT: #define __CLJ_PTX_ARCH__ 75
// RUN: %clj-ptx -dM -arch=sm_90a --abi=cuda %s | grep -e _ARCH -e _ABI | FileCheck %s --check-prefix=HOPPER --implicit-check-not=define
// HOPPER: #define __CLJ_PTX_ABI_CUDA__ 1
// HOPPER: #define __CLJ_PTX_ARCH_FAMILY_SPECIFIC__ 90
// HOPPER: #define __CLJ_PTX_ARCH_SPECIFIC__ 90
// HOPPER: #define __CLJ_PTX_ARCH__ 90

// An object is bound by just the macros that it uses. So is a linked module.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %clj-ptx -c -arch=sm_80 %s -o arch.bc
// RUN: %clj-ptx -arch=sm_80 --abi=cuda arch.bc -o - | FileCheck %s --check-prefix=NEW
// RUN: not %clj-ptx -arch=sm_90 arch.bc -o - 2>&1 | FileCheck %s --check-prefix=ARCH
// RUN: %clj-ptx -arch=sm_80 %s -o arch.ll
// RUN: not %clj-ptx -arch=sm_90 arch.ll -o - 2>&1 | FileCheck %s --check-prefix=ARCH
// RUN: not %clj-ptx run --device cpu arch.bc --global 1 out=zeros:1 2>&1 | FileCheck %s --check-prefix=CPU
// NEW: redux.sync
// ARCH: arch.{{bc|ll}}: error: its source uses __CLJ_PTX_ARCH__, which was 80; compile it again for -arch=sm_90 --abi=opencl
// CPU: compile it again for the CPU device

// RUN: %clj-ptx -c -DBY_ABI %s -o abi.bc
// RUN: %clj-ptx -arch=sm_90 abi.bc -o - | FileCheck %s --check-prefix=OLD
// RUN: not %clj-ptx --abi=cuda abi.bc -o - 2>&1 | FileCheck %s --check-prefix=ABI
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=OLD
// OLD: 42
// ABI: its source uses __CLJ_PTX_ABI_CUDA__, which was not defined

// RUN: %clj-ptx run --device cpu %s --global 1 out=zeros:1 --print out | FileCheck %s --check-prefix=OLD

#define PASTE(a, b) a##b

kernel void k(global int *out) {
  *out = 42;
#ifdef BY_ABI
#ifdef __CLJ_PTX_ABI_CUDA__
  *out = 0;
#endif
#elif PASTE(__CLJ_PTX_, ARCH__) >= 80
  asm("redux.sync.add.s32 %0, 1, -1;" : "=r"(*out));
#endif
}
