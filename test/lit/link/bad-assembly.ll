; RUN: not %clj-ptx %s -o %t.ptx 2>&1 | FileCheck %s --implicit-check-not=error:

define ptx_kernel void @open_brace(i32 %x) {
  ; CHECK: bad-assembly.ll: error: inline PTX with a '$' that names no operand is not supported
  call void asm sideeffect "pmevent ${0;", "r"(i32 %x)
  call void asm sideeffect "pmevent $1;", "r,~{memory}"(i32 %x)
  ret void
}

define ptx_kernel void @constraints(i32 %x, i64 %wide) {
  ; CHECK: error: inline PTX with the constraint 'z' on operand 0
  call void asm sideeffect "", "z"(i32 %x)
  ; CHECK: error: inline PTX with the constraint 'r' on operand 1
  call void asm sideeffect "", "r,r"(i32 %x, [2 x i16] zeroinitializer)
  ; CHECK: error: inline PTX with the constraint '0' on operand 1
  %tied = call i32 asm sideeffect "", "=r,0"(i64 %wide)
  ret void
}

define ptx_kernel void @valid(i8 %narrow, ptr %address) {
  %r = call {i32, float} asm sideeffect "$$L${:uid}: $0 ${1} $4", "=&r,=f,h,l,n,~{memory}"(i8 %narrow, ptr %address, i32 1)
  ret void
}
