/* Gets between a program and NVIDIA's OpenCL, whichever loader lies between them.
 *
 * Every loader calls the driver through the table that the driver's objects point to. So the
 * library replaces entries of that table: no handle is wrapped, and other platforms are not
 * involved. To be loaded at all, it poses as a driver with no platforms and as a layer with no
 * functions, since no one of these works with all loaders. */
#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library.h"

#define EXPORTED __attribute__((visibility("default")))

Functions driver;
Message duties;

typedef cl_int (*ListPlatforms)(cl_uint, cl_platform_id *, cl_uint *);
typedef void *(*FindFunction)(const char *);

static Functions *find_table(void) {
  void *library = dlopen("libnvidia-opencl.so.1", RTLD_NOW);
  FindFunction find = library ? dlsym(library, "clGetExtensionFunctionAddress") : NULL;
  ListPlatforms list = find ? find("clIcdGetPlatformIDsKHR") : NULL;
  cl_platform_id platform = NULL;
  return list && list(1, &platform, NULL) == CL_SUCCESS && platform ? *(Functions **)platform
                                                                    : NULL;
}

/* Khronos's loader splits this list in place, so child processes would inherit only our entry. */
static void restore_driver_list(void) {
  const char *list = getenv("OCL_ICD_FILENAMES");
  const char *whole = getenv("CLJ_PTX_ICD_FILENAMES");
  if (list && whole && strncmp(list, whole, strlen(list)) == 0 && whole[strlen(list)] == ':') {
    setenv("OCL_ICD_FILENAMES", whole, 1);
  }
}

static void attach(void) {
  Functions *table = getenv("CLJ_PTX_SESSION") ? find_table() : NULL;
  if (!table) return;
  session_await();
  Message request = {0};
  message_add_text(&request, "request", "attach");
  duties = session_ask(request);
  message_free(&request);
  if (!duties.size) {
    fputs("clj-ptx: NVIDIA's compiler builds this process's programs: the compile server has gone,"
          " or is another user's\n",
          stderr);
    return;
  }
  driver = *table;
  if (message_has(duties, "compile")) {
    intercept_builds(table);
    intercept_programs(table);
    intercept_kernels(table);
    intercept_devices(table);
    if (message_has(duties, "features")) intercept_sub_groups(table);
  }
  if (message_has(duties, "vary") || message_has(duties, "time")) intercept_queues(table);
  if (message_has(duties, "vary")) {
    intercept_arguments(table);
    intercept_variants(table);
  }
  if (message_has(duties, "time")) intercept_launches(table);
  if (message_has(duties, "capture")) intercept_reads(table);
}

static void attach_once(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, attach);
}

cl_int answer(Query query, const void *value, size_t size) {
  if (query.value && query.capacity < size) return CL_INVALID_VALUE;
  if (query.value) memcpy(query.value, value, size);
  if (query.size) *query.size = size;
  return CL_SUCCESS;
}

int compare_handles(const void *left, const void *right) {
  uintptr_t first = (uintptr_t)*(void *const *)left;
  uintptr_t second = (uintptr_t)*(void *const *)right;
  return (first > second) - (first < second);
}

static cl_int list_no_platforms(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
  (void)capacity;
  (void)platforms;
  if (count) *count = 0;
  return CL_PLATFORM_NOT_FOUND_KHR;
}

EXPORTED void *clGetExtensionFunctionAddress(const char *name) {
  restore_driver_list();
  attach_once();
  return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? list_no_platforms : NULL;
}

EXPORTED cl_int clGetLayerInfo(cl_layer_info name, size_t capacity, void *value, size_t *size) {
  cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  return answer((Query){capacity, value, size}, &version, sizeof version);
}

EXPORTED cl_int clInitLayer(cl_uint count, const Functions *below, cl_uint *count_out,
                            const Functions **table_out) {
  attach_once();
  *count_out = count;
  *table_out = below;
  return CL_SUCCESS;
}
