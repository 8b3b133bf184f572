// RUN: %clj-ptx --print-passes | FileCheck %s --check-prefix=LIST
// LIST: cuda-abi 0-3 required only --abi=cuda; after ptx-names
// LIST: hoist 1-3 optional where changed by full-unrolling, {{.*}}; LLVM: gvn,
// LIST: codegen 0-3 required

// RUN: %clj-ptx %s -o - --verify-each | FileCheck %s --check-prefix=ON
// RUN: %clj-ptx %s -o - --disable-pass=faulty-folds,read-only-loads --disable-pass=wide-rotations \
// RUN:   | FileCheck %s --check-prefix=OFF
// ON: shf.l.wrap.b32
// OFF-NOT: shf.l.wrap.b32
// OFF: or.b64
// OFF-NOT: shf.l.wrap.b32
kernel void k(global ulong *x) { *x = rotate(*x, 5UL); }

// RUN: %clj-ptx %s -o /dev/null --print-after=codegen,approximations,wide-rotations 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PRINT
// PRINT: ; *** after approximations.early ***
// PRINT: call i64 @llvm.fshl.i64
// PRINT: ; *** after approximations.late ***
// PRINT: ; *** after wide-rotations ***
// PRINT: call i32 @llvm.fshl.i32
// PRINT: // *** after codegen ***
// PRINT: .entry k(

// RUN: %clj-ptx %s -O1 -o /dev/null -ftime-report 2>&1 | FileCheck %s --check-prefix=TIME
// TIME: of which, by pass:
// TIME: ms simplify
// TIME-NOT: full-unrolling
// TIME: ms codegen

// RUN: not %clj-ptx %s -o - --disable-pass=printf 2>&1 | FileCheck %s --check-prefix=REQUIRED
// RUN: not %clj-ptx %s -o - --disable-pass=faulty-folds.lift 2>&1 | FileCheck %s --check-prefix=STAGE
// RUN: not %clj-ptx %s -o - --disable-pass=hoist, 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not %clj-ptx %s -o - --print-after=gvn 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// REQUIRED: error: the pass 'printf' is required and cannot be disabled
// STAGE: error: 'faulty-folds.lift' can be disabled only with all of 'faulty-folds'
// UNKNOWN: error: {{.*}}names that --print-passes lists
