// Structs are given and printed by member.

// RUN: %clj-ptx run %s --device cpu --kernel k --global 1 'p={dt=0.1, at=[1,2,3], inner={n=2,w=4}}' \
// RUN:   'all={grid=[[1,2],[3,4]],parts=[{n=1},{w=2}]} {bits=0x7fc00001}' --print all > %t
// RUN: FileCheck %s --match-full-lines < %t
// CHECK: 0.1 3 2 4 0
// CHECK-NEXT: {grid={{\[\[}}1,2],[3,6]],parts=[{n=1,w=0},{n=0,w=2}],bits=0,value=0} {grid={{\[\[}}0,0],[0,0]],parts=[{n=0,w=0},{n=0,w=0}],bits=2143289345,value=nan}

// What is printed reads back, and so does what a shell makes of braces without quotes.
// RUN: %clj-ptx run %s --device cpu --kernel k --global 1 p=dt=0.1 'p=at=[1' p=2 'p=3]' p=inner=n=2 p=inner=w=4 \
// RUN:   'all={grid=[[1,2],[3,4]],parts=[{n=1,w=0},{n=0,w=2}]},{bits=2143289345,value=nan}' --print all | diff %t -

// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={td=1}' 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: invalid value for 'p' (Settings): expected {MEMBER=VALUE,...}, and 'td' is none of the members dt, at, inner, last
// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={at=[1,2]}' 2>&1 | FileCheck %s --check-prefix=SHORT
// SHORT: 'at' takes 3 values in square brackets
// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={inner={n=1e9}}' 2>&1 | FileCheck %s --check-prefix=RANGE
// RANGE: for 'inner.n', '1e9' is not a value of type short
// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={dt=1,dt=2}' 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: 'dt' is given twice
// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={dt=1' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: expected '}' after '{dt=1'
// RUN: not %clj-ptx run %s --device cpu --kernel k --global 1 all={} 'p={},{}' 2>&1 | FileCheck %s --check-prefix=MANY
// MANY: expected one struct

// RUN: %clj-ptx %s --emit=json -o - | FileCheck %s --check-prefix=JSON
// JSON: "name": "p",
// JSON: "kind": "value",
// JSON-NEXT: "element": {
// JSON-NEXT: "size": 64,
// JSON-NEXT: "struct": "Settings",
// JSON: "name": "at",
// JSON-NEXT: "offset": 16,
// JSON-NEXT: "size": 16,
// JSON: "scalar": "float",
// JSON-NEXT: "width": 3
// JSON: "struct": "part",
// JSON: "kind": "global_pointer",
// JSON-NEXT: "element": {
// JSON-NEXT: "size": 56,
// JSON: "dimensions": [2, 2],
// JSON: "name": "bits",
// JSON-NEXT: "offset": 48,
// JSON: "name": "value",
// JSON-NEXT: "offset": 48,

struct part { short n; double w; };
typedef struct settings { float dt; float3 at; struct part inner; int last; } Settings;
typedef struct { int grid[2][2]; struct part parts[2]; union { uint bits; float value; }; } Cell;

kernel void k(Settings p, global Cell *all) {
  printf("%g %g %d %g %d\n", p.dt, p.at.z, p.inner.n, p.inner.w, p.last);
  all->grid[1][1] += p.inner.n;
}
