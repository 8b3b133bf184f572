/* The driver that OpenCL loaders load under `exec --device`. It only passes calls on. */
#include <errno.h>
#include <string.h>

#include "../library.h"
#include "../matrix_info.h"
#include "process.h"
#include "repeats.h"

#define WORD(index) (1U << (index))
enum { NO_WORD = -1 };

enum {
  BEFORE_FUNCTIONS = FIRST_FUNCTION - 1,
#define GIVES_STATUS(name, enclosed) NUMBER_##name,
#define GIVES_POINTER(name, status) NUMBER_##name,
#include "functions.def"
#undef GIVES_STATUS
#undef GIVES_POINTER
};

static Functions table;

static const Introduction introduction = {
#define GIVES_STATUS(name, enclosed) #name " "
#define GIVES_POINTER(name, status) #name " "
#include "functions.def"
#undef GIVES_STATUS
#undef GIVES_POINTER
    , &table};

typedef struct {
  cl_int status;
  Word result;
} Outcome;

static bool releases_kernel_or_argument(unsigned function) {
  return function == NUMBER_clReleaseKernel || function == NUMBER_clReleaseMemObject ||
         function == NUMBER_clReleaseSampler;
}

static Outcome forward(unsigned function, unsigned enclosed, void *const words[MOST_WORDS]) {
  if (releases_kernel_or_argument(function)) repeats_clear();
  int host_errno = errno;
  Outcome outcome = {function == NUMBER_clGetPlatformIDs ? CL_PLATFORM_NOT_FOUND_KHR
                                                         : CL_OUT_OF_RESOURCES,
                     0};
  Channel *channel = process_take_channel(&introduction);
  if (channel) {
    Mailbox *mailbox = channel->mailbox;
    channel_put(channel, function, words, enclosed);
    if (channel_call(channel)) outcome = (Outcome){(cl_int)mailbox->status, mailbox->result};
    process_return_channel(channel);
  }
  errno = host_errno;
  return outcome;
}

static Word forward_for_pointer(unsigned function, int status, void *const words[MOST_WORDS]) {
  Outcome outcome = forward(function, 0, words);
  if (status != NO_WORD && words[status]) *(cl_int *)words[status] = outcome.status;
  return outcome.result;
}

/* Each function takes as many words as the longest. Those that its caller did not pass are what
 * happens to be in registers and on the stack, and are not looked at. */
#define PARAMETERS                                                                          \
  void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i, void *j, \
      void *k, void *l, void *m, void *n
#define WORDS ((void *[]){a, b, c, d, e, f, g, h, i, j, k, l, m, n})
#define GIVES_STATUS(name, enclosed) \
  static cl_int pass_##name(PARAMETERS) { return forward(NUMBER_##name, enclosed, WORDS).status; }
#define GIVES_POINTER(name, status) \
  static Word pass_##name(PARAMETERS) { return forward_for_pointer(NUMBER_##name, status, WORDS); }
#include "functions.def"
#undef GIVES_STATUS
#undef GIVES_POINTER

static clSetKernelArg_t *pass_argument;

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  Setting setting = {kernel, index, size, value};
  if (repeats_contain(setting)) return CL_SUCCESS;
  cl_int status = pass_argument(kernel, index, size, value);
  if (status == CL_SUCCESS) repeats_add(setting);
  return status;
}

static cl_int get_matrix_variants(cl_device_id device, cl_uint name, size_t input_size,
                                  const void *input, size_t capacity, void *value, size_t *size) {
  if (!asks_for_variants(name, input_size, input)) return CL_INVALID_VALUE;
  return table.clGetDeviceInfo(device, DEFAULT_SUB_GROUP_VARIANTS, capacity, value, size);
}

static void *find(const char *name) {
  if (!name) return NULL;
  if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0) return pass_clGetPlatformIDs;
  if (strcmp(name, "clGetPlatformInfo") == 0) return pass_clGetPlatformInfo;
  if (strcmp(name, "clGetKernelSubGroupInfoKHR") == 0) return pass_clGetKernelSubGroupInfo;
  if (strcmp(name, MATRIX_INFO_FUNCTION) == 0) return get_matrix_variants;
  return NULL;
}

static void *find_for_platform(cl_platform_id platform, const char *name) {
  return platform ? find(name) : NULL;
}

/* Only for the loader to call. Within the host, this name is bound to the loader's own function. */
__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *name) {
  return find(name);
}

/* For extensions that we do not offer, such as sharing with OpenGL. Loaders export their functions
 * all the same. */
static cl_int refuse(void) { return CL_INVALID_OPERATION; }

__attribute__((constructor)) static void fill_table(void) {
  void **slots = (void **)&table;
  for (size_t slot = 0; slot < sizeof table / sizeof *slots; slot++) slots[slot] = refuse;
#define GIVES_STATUS(name, enclosed) table.name = (void *)pass_##name;
#define GIVES_POINTER(name, status) table.name = (void *)pass_##name;
#include "functions.def"
  pass_argument = table.clSetKernelArg;
  table.clSetKernelArg = set_argument;
  table.clGetKernelSubGroupInfoKHR = table.clGetKernelSubGroupInfo;
  table.clGetExtensionFunctionAddress = find;
  table.clGetExtensionFunctionAddressForPlatform = find_for_platform;
}
