// Remarks leave the code as it is, whatever else is asked for.
// RUN: %clj-ptx %S/versions.cl -o %t.plain.ptx
// RUN: %clj-ptx %S/versions.cl -o %t.explained.ptx --explain -Werror 2> %t.remarks
// RUN: cmp %t.plain.ptx %t.explained.ptx

// RUN: %clj-ptx %s -o %t.ptx --explain=coalescing --explain-kernels=second,third \
// RUN:   -fdiagnostics-format=json 2>&1 | FileCheck %s --check-prefix=JSON --implicit-check-not=first
// JSON: "message": "there is no kernel 'third'"
// JSON: {"severity": "remark", "file": "gr\u00f6\u00dfe.cl", "line": 70, "column": 26, "message": "in 'second': write to 'p' is not coalesced{{.*}}", "flag": "coalescing", "notes": [{"severity": "note"

// An object has no source to show, but its line tables still say where.
// RUN: %clj-ptx -c -lineinfo %s -o %t.bc
// RUN: %clj-ptx %t.bc -o %t.ptx --explain=coalescing 2>&1 | FileCheck %s --check-prefix=OBJECT
// OBJECT: remark: in 'second': größe.cl:70: write to 'p' is not coalesced

// RUN: not %clj-ptx %s --explain=speed 2>&1 | FileCheck %s --check-prefix=TOPIC
// TOPIC: error: invalid value in '--explain=speed': expected some of private-memory, coalescing,
// RUN: not %clj-ptx %s --explain-group=64,32 2>&1 | FileCheck %s --check-prefix=GROUP
// GROUP: error: invalid value in '--explain-group=64,32': expected up to three sizes

// RUN: %clj-ptx %s -o - --source-in-ptx | FileCheck %s --check-prefix=QUOTED
// QUOTED: {{^}}// {{.*}}options.cl:[[@LINE+6]]: p[8 * get_local_id(0)] = 1; /* ? */ \{{$}}
// QUOTED-NEXT: .loc
// QUOTED: st.global
// QUOTED: {{^}}// gr??e.cl:70: p[4 * get_local_id(0)] = 2;
// QUOTED: st.global
kernel void first(global int *p) {
  p[8 * get_local_id(0)] = 1; /* é */ \

}

kernel void second(global int *p) {
#line 70 "größe.cl"
  p[4 * get_local_id(0)] = 2;
}
