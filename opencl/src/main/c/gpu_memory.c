#include "gpu_memory.h"

#include <dlfcn.h>
#include <pthread.h>

typedef struct {
  unsigned long long total, free, used;
} Amounts;

/* These give 0 for success. They are set only if the library has started. */
static int (*find_gpu)(const char *uuid, void **gpu);
static int (*get_amounts)(void *gpu, Amounts *amounts);

static void start_library(void) {
  void *library = dlopen("libnvidia-ml.so.1", RTLD_NOW);
  int (*start)(void) = library ? dlsym(library, "nvmlInit_v2") : NULL;
  if (!start || start() != 0) return;
  find_gpu = dlsym(library, "nvmlDeviceGetHandleByUUID");
  get_amounts = dlsym(library, "nvmlDeviceGetMemoryInfo");
}

static void *gpu_of(cl_device_id device) {
  cl_uchar id[CL_UUID_SIZE_KHR];
  if (driver.clGetDeviceInfo(device, CL_DEVICE_UUID_KHR, sizeof id, id, NULL)) return NULL;
  char uuid[] = "GPU-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  int digit = 0;
  for (char *place = uuid; *place; place++) {
    if (*place != 'x') continue;
    *place = "0123456789abcdef"[digit % 2 ? id[digit / 2] % 16 : id[digit / 2] / 16];
    digit++;
  }
  void *gpu = NULL;
  return find_gpu(uuid, &gpu) == 0 ? gpu : NULL;
}

bool is_half_free(cl_device_id device) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_library);
  void *gpu = find_gpu && get_amounts ? gpu_of(device) : NULL;
  Amounts amounts = {0};
  return gpu && get_amounts(gpu, &amounts) == 0 && amounts.free >= amounts.total / 2;
}
