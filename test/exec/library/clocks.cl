// Each clock moves on, or its loop would never end, and both forms read the same one.
#define ADVANCES(scope)                                         \
  ({                                                            \
    ulong start = clock_read_##scope();                         \
    while (clock_read_##scope() == start) {                     \
    }                                                           \
    uint2 middle = clock_read_hilo_##scope();                   \
    ulong whole = upsample(middle.hi, middle.lo);               \
    start < whole && whole <= clock_read_##scope();             \
  })

// Run: -cl-std=CL3.1 --kernel clocks --global 1 out=zeros:3 --print out
// Expect: 310
// Expect: 1 1 1
kernel void clocks(global int *out) {
  out[0] = ADVANCES(device);
  out[1] = ADVANCES(work_group);
  out[2] = ADVANCES(sub_group);
  printf("%zu\n", (size_t)__OPENCL_C_VERSION__);
}
