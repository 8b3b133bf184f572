// The driver knows no vector conversions, so their format must be known when compiling.
// RUN: %clj-ptx --emit=ll -O0 %s -o - | FileCheck %s
// RUN: %clj-ptx --emit=ll -O0 -lineinfo %s -o - | FileCheck %s
// RUN: not %clj-ptx -DCHOSEN %s -o - 2>&1 | FileCheck %s --check-prefix=CHOSEN

// CHECK-DAG: c"%x,%x\00"
// CHECK-DAG: c"%d,%d\00"
// CHECK-DAG: c"%li\00"
// CHECK-DAG: c"%lo\00"
// CHECK-DAG: c"%u\00"
// CHECK-DAG: c"parameter %d\00"
// CHECK-DAG: c"table %o,%o\00"
// CHECK-DAG: c"result %x\00"
// CHECK-DAG: c"or given %u\00"
constant char *constant hexadecimal = "%v2hlx";
constant char *constant table[] = {"%v2hlu", "table %v2hlo", 0};

void show(constant char *format, int value) { printf(format, value); }

constant char *result(void) { return "result %hhx"; }

kernel void k(int2 v, constant char *given) {
  constant char *decimal = "%v2hld";
  printf(hexadecimal, v);
  printf(decimal, v);
  printf(v.x ? "%zi" : v.y ? "%zo" : "%hhu", (size_t)v.y);
  printf(given, v.y);
  show("parameter %hhd", v.x);
  show("%hhi", v.y);
  printf(table[v.x], v);
  printf(result(), v.x);
  printf(v.x ? given : "or given %hhu", v.y);
#ifdef CHOSEN
  // CHOSEN: pointer.cl:[[@LINE+1]]:3: error: to print vectors or over 32 values, printf needs a string literal
  printf(v.x ? decimal : given, v);
#endif
}
