#include "aside.h"

#include "clock.h"
#include "gpu_memory.h"

/* A hit in the driver's cache takes less than this, and its JIT ten times as long. */
enum { HIT_NANOSECONDS = 3000000, HIT_NANOSECONDS_PER_BYTE = 100 };

/* After so many misses in a row, that cache seems to be off, or a second context forbidden. */
enum { MOST_MISSES = 3 };

static cl_context side_context;
static cl_device_id side_device;
static int misses;

cl_program build_from_ptx(cl_context context, cl_device_id device, Field ptx) {
  size_t size = ptx.size + 1;
  const unsigned char *binary = (const unsigned char *)ptx.value;
  cl_program program =
      driver.clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, NULL);
  if (program && driver.clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS) {
    driver.clReleaseProgram(program);
    return NULL;
  }
  return program;
}

/* The host must not run out of memory for our sake. */
static bool open_side_context(cl_device_id device) {
  if (side_device != device) release_side_context();
  if (!side_context && is_half_free(device)) {
    side_context = driver.clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    side_device = device;
    misses += !side_context;
  }
  return has_side_context();
}

/* A refusal counts too, so that the host's context gives it and the variant is dropped. */
static bool builds_quickly(Field ptx) {
  int64_t start = nanoseconds_now();
  cl_program program = build_from_ptx(side_context, side_device, ptx);
  int64_t taken = nanoseconds_now() - start;
  if (program) driver.clReleaseProgram(program);
  return !program || taken < HIT_NANOSECONDS + (int64_t)ptx.size * HIT_NANOSECONDS_PER_BYTE;
}

bool compile_aside(cl_device_id device, Field ptx) {
  if (misses == MOST_MISSES || !open_side_context(device)) return false;
  for (int attempt = 0; attempt < 2; attempt++) {
    if (builds_quickly(ptx)) {
      misses = 0;
      return true;
    }
  }
  misses++;
  return false;
}

bool has_side_context(void) { return side_context != NULL; }

void release_side_context(void) {
  if (side_context) driver.clReleaseContext(side_context);
  side_context = NULL;
}
