// ptxas ends a string at any quote, escaped or not.
// RUN: %clj-ptx -lineinfo %s -o - | FileCheck %s
// CHECK: .file {{[0-9]+}} "a\042b\134"{{$}}

#line 1 "a\"b\\"
kernel void k(global int *out) { *out = 1; }
