// RUN: %clj-ptx -E %s | FileCheck %s --strict-whitespace

// A macro is not expanded inside itself, directly or through another.
#define self (4 + self)
#define ping pong ping
#define pong ping pong
a: self ping
// CHECK: a: (4 + self) ping pong ping

// A name that was left alone stays so, even as an argument.
#define ID(x) x
b: ID(ID(self))
// CHECK: b: (4 + self)

// Rescanning takes the rest of the file in.
#define TWICE(x) x x
#define CHOSEN TWICE
#define OPEN TWICE(
c: CHOSEN(1) OPEN 2) ID(TWICE)(3) TWICE + ID
// CHECK: c: 1 1 2 2 3 3 TWICE + ID
;
#define f(x) x*g
#define g(x) f(x)
d: f(2)(9)
// CHECK: d: 2*9*g

#define EMPTY
#define DEFER(macro) macro EMPTY
e: DEFER(TWICE)(1) ID(DEFER(TWICE)(2))
// CHECK: e: TWICE (1) 2 2

#define STR(x) #x
#define XSTR(x) STR(x)
h: STR(  a  /* */ +b "q\n" '\'' ) STR() STR(EMPTY) XSTR(1 EMPTY+2) STR(\n)
// CHECK: h: "a +b \"q\\n\" '\\''" "" "EMPTY" "1 +2" "\n"

#define CAT(a, b) a ## b
#define CAT3(a, b, c) a ## b ## c
i: CAT(x, 1) CAT(<<, =) CAT(1e, -) CAT(, y) CAT(z, ) [CAT(, )] CAT3(1, , 3) CAT(TWI, CE)(7) CAT(EMPTY, 1)
// CHECK: i: x1 <<= 1e- y z [] 13 7 7 EMPTY1

#define ALL(...) [__VA_ARGS__] #__VA_ARGS__
#define LOG(format, ...) log(format, ## __VA_ARGS__)
#define NAMED(first, rest...) rest first
j: ALL() ALL(1, (2, 3)) LOG("a") LOG("b", 1, self) NAMED(1, 2, 3)
// CHECK: j: [] "" [1, (2, 3)] "1, (2, 3)" log("a") log("b", 1, (4 + self)) 2, 3 1

// The comma before '##' goes only if the call omits the variable arguments. Empty ones keep it, as in clang.
#define REST(first, ...) [first, ## __VA_ARGS__]
#define ONLY(...) [0, ## __VA_ARGS__]
#define FORWARD(first, ...) REST(first, ## __VA_ARGS__)
commas: REST(1) REST() REST(1,) REST(1, EMPTY) ONLY() FORWARD(1) FORWARD(1,)
// CHECK: commas: [1] [] [1,] [1, ] [0,] [1] [1,]

// Tokens that come to stand side by side stay apart.
#define MINUS -
k: -MINUS ID(a)ID(b) ID(1)ID(.) ID(/)ID(*)
// CHECK: k: - - a b 1 . / *

l: __COUNTER__ __COUNTER__ TWICE(__COUNTER__) __LINE__ __FILE_NAME__ __INCLUDE_LEVEL__
// CHECK: l: 0 1 2 2 [[@LINE-1]] "expansion.cl" 0

m: __DATE__ __TIME__
// CHECK: m: "{{[A-Z][a-z][a-z] [ 1-3][0-9] [0-9]+}}" "{{[0-2][0-9]:[0-5][0-9]:[0-5][0-9]}}"
__TIMESTAMP__
// CHECK: "{{[A-Z][a-z][a-z] [A-Z][a-z][a-z] [ 1-3][0-9] [0-2][0-9]:[0-5][0-9]:[0-5][0-9] [0-9]+}}"

%:define DIGRAPHS(a, b) a %:%: b %:a
n: DIGRAPHS(x, y) <: :> ??( ??) spl\
ice
// CHECK: n: xy "x" <: :> [ ] splice

#pragma push_macro("MINUS")
#undef MINUS
o: MINUS
#pragma pop_macro("MINUS")
p: MINUS
// CHECK: o: MINUS
// CHECK: p: -

#define PRAGMA(text) _Pragma(#text)
#define COUNT 4
q: PRAGMA(unroll COUNT) r:
// CHECK: q:
// CHECK: {{^}}#pragma unroll 4{{$}}
// CHECK: r:

#line 700 "renamed.cl"
s: __LINE__ __FILE__
// CHECK: # 700 "renamed.cl"
// CHECK-NEXT: s: 700 "renamed.cl"
