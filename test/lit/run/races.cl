// Ordinary races are named at their lines, each once, and fail the run.

// RUN: not %clj-ptx run %s --device cpu --global 128 --local 64 in=iota:128 out=zeros:128 \
// RUN:   --kernel reduce 2>&1 | FileCheck %s --check-prefix=REDUCE --implicit-check-not=error
kernel void reduce(global const int *in, global int *out) {
  local int t[64];
  int l = get_local_id(0);
  t[l] = in[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  // REDUCE:      error: {{.*}}races.cl:[[@LINE+4]]: data race: write at offset 4 of local variable 't'
  // REDUCE-NEXT:   in kernel 'reduce', work-item 1 (group 0, local id 1)
  // REDUCE-NEXT:   races.cl:[[@LINE+2]]: conflicts with this read by work-item 0 (group 0, local id 0)
  // REDUCE-NEXT:   hint: barrier(CLK_LOCAL_MEM_FENCE) is missing between them
  for (int s = 32; s > 0; s >>= 1) { if (l < s) t[l] += t[l + s]; }
  if (l == 0) out[get_group_id(0)] = t[0];
}

// RUN: not %clj-ptx run %s --device cpu --global 64 --local 64 in=iota:64 out=zeros:1 \
// RUN:   --kernel lock_step 2>&1 | FileCheck %s --check-prefix=WARP --implicit-check-not=error
kernel void lock_step(global const int *in, global int *out) {
  volatile local int t[64];
  int l = get_local_id(0);
  t[l] = in[l];
  barrier(CLK_LOCAL_MEM_FENCE);
  // WARP: error: {{.*}}races.cl:[[@LINE+2]]: data race
  // WARP:   hint: this relies on a warp running in lock step
  if (l < 32) { t[l] += t[l + 32]; t[l] += t[l + 16]; t[l] += t[l + 8]; t[l] += t[l + 4]; }
  if (l == 0) *out = t[0];
}

// RUN: not %clj-ptx run %s --device cpu --global 2 --local 2 out=zeros:2 --kernel twice \
// RUN:   -fdiagnostics-format=json 2>&1 | FileCheck %s --check-prefix=JSON
// RUN: not %clj-ptx run %s --device cpu --global 2 --local 2 out=zeros:2 --kernel twice \
// RUN:   --max-faults 1 2>&1 | grep error | count 1
// RUN: %clj-ptx run %s --device cpu --global 2 --local 2 out=zeros:2 --kernel twice --check=memory
// RUN: not %clj-ptx run %s --global 2 --check=race 2>&1 | FileCheck %s --check-prefix=USAGE
// USAGE: invalid value in '--check race': expected all, none, or some of memory, races,
// JSON:      {"severity": "error", "file": "{{[^"]*}}races.cl", "line": [[@LINE+5]],
// JSON-SAME: "kind": "data-race", "kernel": "twice", "places": [{"role": "", "calls": [{"function": "put",
// JSON-SAME: {"function": "twice", "file": "{{[^"]*}}", "line": [[@LINE+5]],
// JSON-SAME: "workItem": {"global": [1], "group": [0], "local": [1]}
// JSON-NEXT: {"function": "twice", "file": "{{[^"]*}}", "line": [[@LINE+4]],
void put(global int *p) { *p = get_global_id(0); }
kernel void twice(global int *out) {
  put(out);
  put(out + 1);
}

// RUN: not %clj-ptx run %s --device cpu --global 2 --local 2 image=zeros:2x1 --kernel pixels \
// RUN:   -cl-std=CL2.0 2>&1 | FileCheck %s --check-prefix=IMAGE
#if __OPENCL_C_VERSION__ == 200
kernel void pixels(read_write image2d_t image) {
  int x = get_global_id(0);
  write_imagef(image, (int2)(x, 0), 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  // IMAGE: races.cl:[[@LINE+2]]: data race: read at offset 16 of image 'image'
  // IMAGE: hint: the barrier at {{.*}}races.cl:[[@LINE-2]] lacks CLK_IMAGE_MEM_FENCE
  printf("%f\n", read_imagef(image, (int2)(1 - x, 0)).x);
}
#endif
