// RUN: %clj-ptx -fsyntax-only -cl-std=CL1.2 -verify=expected,old %s
// RUN: %clj-ptx -fsyntax-only -cl-std=CL1.0 -verify=expected,old %s
// RUN: %clj-ptx -fsyntax-only -verify=expected,new -cl-std=CL3.0 %s

int counter;              // old-error {{a program-scope variable must be in the __constant address space}}
local int shared;         // old-error {{must be in the __constant address space}} new-error {{cannot be in the __local address space}}
constant int never_set;   // expected-error {{'never_set' needs an initialiser}}
constant int twice = 1;   // expected-note {{the previous declaration is here}}
constant int twice = 2;   // expected-error {{redefinition of 'twice'}}
_Static_assert(sizeof(int) == 8, "int is narrow"); // expected-error {{static assertion failed: int is narrow}}

int changes(int n);    // expected-note {{the previous declaration is here}}
int changes(float n);  // expected-error {{conflicting types for 'changes': 'int (float)' here, 'int (int)' before}}
int exported(void);    // expected-note {{the previous declaration is here}}
static int exported(void) { return 0; } // expected-error {{static declaration of 'exported' follows one that is not static}}
void main(void) {}     // expected-error {{does not allow a function called 'main'}}
int intrinsic(int) __asm("llvm.ctpop.i32"); // expected-error {{does not support asm labels that name LLVM intrinsics}}

void helper(int parameter) { // expected-note {{the previous declaration is here}}
  int parameter;         // expected-error {{redefinition of 'parameter'}}
  local int tile[4];     // expected-warning {{other compilers allow a __local variable only in the outermost block of a kernel}}
  constant int k = 1;    // expected-warning {{allow a __constant variable only in}}
  static constant int allowed = 1;
  static int kept;       // old-error {{a static or extern variable must be in the __constant address space}}
  global int anywhere;   // expected-error {{an automatic variable cannot be in the __global address space}}
}

kernel void locals(int n) {
  local int set = 1;        // expected-error {{a __local variable cannot have an initialiser}}
  constant int copy = n;    // expected-error {{this initialiser must be a compile-time constant}}
  if (n) { local int inner; } // expected-warning {{outermost block of a kernel}}
}

struct flagged { int n; bool flag; }; // expected-note {{member 'flag' has type 'bool'}}
kernel int result(void) { return 0; } // expected-error {{a kernel must return 'void', not 'int'}}
static kernel void hidden(void) {}    // expected-error {{'static' is not allowed on a kernel}}
__attribute__((reqd_work_group_size(1, 1, 1))) void plain(void) {} // expected-error {{but is not a kernel}}
kernel void parameters(
    private int *mine,        // expected-error {{must point to __global, __local or __constant memory}}
    global int *global *deep, // old-error {{cannot be used for a kernel parameter}}
    bool flag,                // expected-error {{type 'bool' cannot be used for a kernel parameter}}
    size_t size,              // expected-error {{type 'size_t' cannot be used for a kernel parameter}}
    event_t event,            // expected-error {{type 'event_t' cannot be used for a kernel parameter}}
    struct flagged nested) {} // expected-error {{type 'struct flagged' cannot be used for a kernel parameter}}

struct empty {};
struct open { int n; int rest[]; };
void initializers(int n) {
  int a[2] = n;                  // expected-error {{an array is initialised by a list in braces}}
  int b[2] = {1, 2, 3};          // expected-warning {{excess elements in the initialiser of 'int[2]'}}
  char c[2] = "abc";             // expected-warning {{the string is too long for 'char[2]'}}
  int d[2] = {.x = 1};           // expected-error {{this designator does not apply to type 'int[2]'}}
  int e[2] = {[2] = 1};          // expected-error {{index 2 is outside 'int[2]'}}
  int f[] = {[0 ... 1 << 24] = 1}; // expected-error {{too many elements in an initialiser}}
  struct empty g[] = {1};        // expected-error {{needs braces of its own}}
  struct open h = {1, {2}};      // expected-error {{a flexible array member cannot be initialised}}
  float4 v = {1, 2};             // expected-error {{'float4' needs 4 components, but 2 are given}}
}

// expected-note@* 2 {{the host cannot know its size}}
