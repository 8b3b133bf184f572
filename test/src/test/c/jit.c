/* The JIT and its cache in the stand-in for NVIDIA's driver, and the management library.
 *
 * DRIVER_LACKS may name what hinders compiling aside: "cache" or "memory". */
#include <unistd.h>

#include "driver.h"

enum { JIT_MICROSECONDS = 20000, TOTAL_MEMORY = 100, LITTLE_MEMORY = 40 };

static const char *const GPU_NAME = "GPU-00112233-4455-6677-8899-aabbccddeeff";

static char *cached;
static atomic_int hindrances;

int count_hindrances(void) { return hindrances; }

static bool lacks(const char *what) {
  const char *lacking = getenv("DRIVER_LACKS");
  bool found = lacking && strcmp(lacking, what) == 0;
  hindrances += found;
  return found;
}

void run_jit(const char *variant, bool holds_up_launches) {
  if (cached && strcmp(cached, variant) == 0 && !lacks("cache")) return;
  if (holds_up_launches) fputs("driver: launches have waited for the JIT\n", stderr);
  usleep(JIT_MICROSECONDS);
  free(cached);
  cached = strdup(variant);
}

int nvmlInit_v2(void) { return 0; }

int nvmlDeviceGetHandleByUUID(const char *uuid, const void **gpu) {
  *gpu = GPU_NAME;
  return strcmp(uuid, GPU_NAME);
}

int nvmlDeviceGetMemoryInfo(const void *gpu, unsigned long long *total_and_free) {
  total_and_free[0] = TOTAL_MEMORY;
  total_and_free[1] = lacks("memory") ? LITTLE_MEMORY : TOTAL_MEMORY;
  return 0;
}
