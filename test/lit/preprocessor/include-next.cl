// RUN: %clj-ptx -E -I %S/Inputs/first -I %S/Inputs/second %s | FileCheck %s
// RUN: not %clj-ptx -E -I %S/Inputs/first %s 2>&1 | FileCheck %s --check-prefix=LAST

#ident "ignored"
#sccs "likewise"
#include <layered.h>
// CHECK: from_first
// CHECK: from_second
// CHECK: innermost "{{.*}}include-next.cl"
// LAST: first/layered.h:2:15: error: 'layered.h' file not found
