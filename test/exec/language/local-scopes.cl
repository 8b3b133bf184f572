// A __local variable in a helper or an inner block exists once for each work-group.
#pragma clang diagnostic ignored "-Wvariable-scope"

__attribute__((noinline)) uint rotated(uint v) {
  local uint slots[4];
  barrier(CLK_LOCAL_MEM_FENCE);
  slots[get_local_id(0)] = v;
  barrier(CLK_LOCAL_MEM_FENCE);
  return slots[(get_local_id(0) + 1) % 4];
}

local uint *counter(void) {
  local uint count;
  return &count;
}

uint weight(uint i) {
  constant uint weights[] = {1, 10, 100, 1000};
  return weights[i];
}

// Run: --kernel twice --global 8 --local 4 x=iota:8 --print x
// Expect: 2 3 0 1 6 7 4 5
kernel void twice(global uint *x) { x[get_global_id(0)] = rotated(rotated(x[get_global_id(0)])); }

// Run: --kernel beside --global 8 --local 4 x=iota:8 given=local:16 --print x
// Expect: 3211 3212 3213 3210 7659 7660 7661 7658
kernel void beside(global uint *x, local uint *given) {
  uint i = get_local_id(0), v = x[get_global_id(0)];
  given[i] = v * weight(i);
  if (i == 0) *counter() = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(counter(), given[i]);
  v = rotated(v);
  x[get_global_id(0)] = v + *counter();
}

// Run: --kernel blocks --global 4 --local 4 x=iota:4 --print x
// Expect: 30 21 12 3
kernel void blocks(global uint *x) {
  uint i = get_local_id(0);
  local uint *outer;
  {
    local uint slots[4];
    slots[3 - i] = 10 * x[i];
    outer = slots;
  }
  {
    local uint slots[4];
    slots[i] = x[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    x[i] = slots[i] + outer[i];
  }
}
