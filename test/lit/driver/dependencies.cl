// RUN: rm -rf %t && mkdir -p "%t/a b" && cd %t && cp %S/Inputs/value.h "a b/" && cp %s k.cl
// RUN: %clj-ptx k.cl -I "a b" -MD -o out.ptx && FileCheck %s --match-full-lines < out.d
// RUN: %clj-ptx k.cl -I "a b" -fsyntax-only -MD -MP -MT all -MF - | FileCheck %s --check-prefix=PHONY
// RUN: %clj-ptx k.cl -I "a b" -M -MQ 'a $b' | FileCheck %s --check-prefix=ONLY --implicit-check-not=VALUE
// RUN: %clj-ptx k.cl -I "a b" -MM -MT out.ptx -o only.d && cmp only.d out.d && not test -e k.ptx
// RUN: %clj-ptx k.cl -I "a b" -M -c | grep '^k.bc:'

#include "value.h"
#include "value.h"
__kernel void k(__global int *out) { *out = VALUE; }

// CHECK: out.ptx: \
// CHECK-NEXT: k.cl \
// CHECK-NEXT: a\ b/value.h

// ONLY: a\ $$b: \
// ONLY: a\ b/value.h

// PHONY: all: \
// PHONY: {{^}}a\ b/value.h:
