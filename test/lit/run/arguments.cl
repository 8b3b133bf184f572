// Arguments take their types from the kernel, and buffers print on one line each.

// RUN: %clj-ptx run %s --device=cpu -O0 -DSCALE=2 --global 2,1 --local=1,1 --offset 5,0 \
// RUN:   n=-0x10 pair=7,255 real=1e-7f listed=1.5,-0,inf,nan,1e20,0.1 triples=iota:2 \
// RUN:   big=18446744073709551615,0 noise=random:3 records=zeros:1 absent=null tile=local:4 \
// RUN:   --print listed --print triples --print big --print records > %t
// RUN: FileCheck %s --match-full-lines --strict-whitespace < %t
// RUN: count 5 < %t

// CHECK:n=-32 pair=7,255 real=1e-07 absent=1 noise=1
// CHECK-NEXT:3 -0 inf nan 1e+20 0.1
// CHECK-NEXT:0 1 2 3 4 11
// CHECK-NEXT:18446744073709551615 1
// CHECK-NEXT:{tag=9,value=257}

typedef struct { uchar tag; short value; } record;

kernel void k(int n, uchar2 pair, float real, global float *listed, global short3 *triples,
              global ulong *big, constant float *noise, global record *records, global int *absent,
              local int *tile) {
  if (get_global_id(0) != 6) return;
  printf("n=%d pair=%v2hhu real=%g absent=%d noise=%d\n", n * SCALE, pair, real, absent == 0,
         noise[0] != noise[1] && noise[2] >= 0 && noise[2] < 1);
  listed[0] *= 2;
  triples[1].z += get_global_id(0);
  big[1]++;
  records->tag = 9;
  records->value = 257;
}
