/* An OpenCL host that launches one kernel alike until it has a variant, and then in other ways.
 * It checks each result. On the stand-in driver it also prints whether that variant ran.
 *
 * Usage: guards source|binary chosen|dropped|hindered|briefly. The first word says what the kernel
 * is built from, and the second what to wait for. */
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#include <CL/cl.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ITEMS = 256, GROUP = 64, K = 7, BYTES = 2 * ITEMS * (int)sizeof(int) };
enum { STEADY_LAUNCHES = 500, BLIND_LAUNCHES = 9000, PAUSE_MICROSECONDS = 100, THREADS = 4 };

/* The loop changes no result, but lets a variant win on a real GPU. */
static const char *source =
    "kernel void advance(global int *out, global const int *in, int k) {\n"
    "  size_t i = get_global_id(0);\n"
    "  out[i] = in[i] + k;\n"
    "  out[i] += in[i] + get_global_size(0) + get_local_size(0);\n"
    "  int slow = 0;\n"
    "  for (int j = 0; j < 1000; j++) slow += (j + (int)i) / k % k;\n"
    "  if (slow == 1) out[i] = 0;\n"
    "}\n";

/* Shared virtual memory stands for both buffers, if there is any. */
typedef struct {
  cl_command_queue queue;
  cl_kernel kernel;
  cl_mem out;
  cl_mem in;
  void *shared;
  bool aliased;
  int k;
  size_t offset;
  size_t global;
  size_t local;
} Launch;

static cl_context context;
static cl_device_id devices[2];
static cl_uint device_count;
static Launch usual;
static const void *usual_variant;
static int (*count_variant_attempts)(void);
static int (*count_hindrances)(void);
static const void *(*variant_of_last_launch)(void);

static cl_int enqueue(Launch launch, cl_uint wait_count, cl_event *event) {
  return clEnqueueNDRangeKernel(launch.queue, launch.kernel, 1, &launch.offset, &launch.global,
                                &launch.local, wait_count, NULL, event);
}

static void set_arguments(Launch launch) {
  for (cl_uint i = 0; i < 2; i++) {
    if (launch.shared) {
      clSetKernelArgSVMPointer(launch.kernel, i, launch.shared);
    } else {
      clSetKernelArg(launch.kernel, i, sizeof(cl_mem), i ? &launch.in : &launch.out);
    }
  }
  clSetKernelArg(launch.kernel, 2, sizeof launch.k, &launch.k);
}

static bool run_on(Launch launch, int *values) {
  cl_command_queue queue = launch.queue;
  if (launch.shared) {
    return !clEnqueueSVMMemcpy(queue, CL_TRUE, launch.shared, values, BYTES, 0, NULL, NULL) &&
           !enqueue(launch, 0, NULL) &&
           !clEnqueueSVMMemcpy(queue, CL_TRUE, values, launch.shared, BYTES, 0, NULL, NULL);
  }
  return !clEnqueueWriteBuffer(queue, launch.in, CL_TRUE, 0, BYTES, values, 0, NULL, NULL) &&
         !enqueue(launch, 0, NULL) &&
         !clEnqueueReadBuffer(queue, launch.out, CL_TRUE, 0, BYTES, values, 0, NULL, NULL);
}

/* Runs a launch whose arguments are set. */
static void check(Launch launch, const char *name) {
  int values[2 * ITEMS];
  for (int i = 0; i < 2 * ITEMS; i++) values[i] = 3 * i;
  bool right = run_on(launch, values);
  for (size_t i = launch.offset; i < launch.offset + launch.global; i++) {
    size_t stored = 3 * i + launch.k;
    size_t expected = stored + (launch.aliased ? stored : 3 * i) + launch.global + launch.local;
    right &= values[i] == (int)expected;
  }
  if (!right) {
    printf("%s: wrong\n", name);
    exit(1);
  }
}

static void tell(const char *name) {
  if (!variant_of_last_launch) return;
  printf("%s: %s\n", name, variant_of_last_launch() == usual_variant ? "passes" : "fails");
}

static void try(Launch launch, const char *name) {
  set_arguments(launch);
  check(launch, name);
  tell(name);
}

/* With a real driver, it can only allow some time. */
static void launch_until(const char *goal) {
  bool chosen = strcmp(goal, "chosen") == 0;
  bool waits = variant_of_last_launch && strcmp(goal, "briefly") != 0;
  int general_after_variant = 0;
  set_arguments(usual);
  int needed = variant_of_last_launch ? STEADY_LAUNCHES : BLIND_LAUNCHES;
  for (int steady = 0; steady < needed;) {
    check(usual, "usual");
    usleep(PAUSE_MICROSECONDS);
    usual_variant = waits ? variant_of_last_launch() : NULL;
    bool tried = waits && count_variant_attempts() > 0;
    general_after_variant += tried && !usual_variant;
    bool reached = strcmp(goal, "hindered") == 0 ? waits && count_hindrances() > 1
                                                 : tried && chosen == (usual_variant != NULL);
    steady = !waits || reached ? steady + 1 : 0;
  }
  if (count_variant_attempts) {
    printf("variants tried: %s\n", count_variant_attempts() ? "yes" : "no");
    printf("general code after them: %s\n", general_after_variant ? "yes" : "no");
  }
}

static cl_mem new_buffer(size_t size, void *host) {
  return clCreateBuffer(context, host ? CL_MEM_USE_HOST_PTR : 0, size, host, NULL);
}

static cl_mem part_of(cl_mem buffer, size_t origin) {
  return clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION,
                           &(cl_buffer_region){origin, BYTES}, NULL);
}

static cl_command_queue new_queue(cl_device_id device) {
  return clCreateCommandQueueWithProperties(context, device, NULL, NULL);
}

static Launch on(cl_mem out, cl_mem in, bool aliased) {
  Launch launch = usual;
  launch.out = out;
  launch.in = in;
  launch.aliased = aliased;
  return launch;
}

/* Tries the usual launch with one member changed. */
#define TRY_WITH(member, value, name) \
  do {                                \
    Launch changed = usual;           \
    changed.member = (value);         \
    try(changed, name);               \
  } while (0)

static void try_ranges(void) {
  TRY_WITH(k, K + 1, "another value");
  TRY_WITH(offset, GROUP, "an offset");
  TRY_WITH(global, 2 * (size_t)ITEMS, "another global size");
  TRY_WITH(local, GROUP / 2, "another local size");
  TRY_WITH(queue, new_queue(devices[0]), "another queue");
  if (device_count > 1) TRY_WITH(queue, new_queue(devices[1]), "another GPU");
}

static void try_buffers(void) {
  static _Alignas(64) char host[3 * BYTES];
  cl_mem whole = new_buffer(2 * (size_t)BYTES, NULL);
  try(on(usual.in, usual.out, false), "swapped buffers");
  try(on(usual.in, usual.in, true), "one buffer twice");
  try(on(part_of(whole, 0), part_of(whole, BYTES), false), "adjacent sub-buffers");
  cl_mem first = new_buffer(BYTES, host);
  try(on(first, new_buffer(BYTES, host + BYTES), false), "adjacent host memory");
  try(on(first, new_buffer(BYTES, host + BYTES + sizeof(int)), false), "unaligned host memory");
  if (variant_of_last_launch) { /* OpenCL leaves these results undefined. */
    try(on(part_of(whole, BYTES), part_of(whole, BYTES), true), "equal sub-buffers");
    try(on(whole, part_of(whole, 0), true), "a buffer and its sub-buffer");
    try(on(first, new_buffer(BYTES, host), true), "equal host memory");
  }
  /* NVIDIA's driver refuses a buffer for a parameter that has once been given such a pointer. */
  Launch shared = on(NULL, NULL, true);
  shared.kernel = clCloneKernel(usual.kernel, NULL);
  shared.shared = clSVMAlloc(context, CL_MEM_READ_WRITE, BYTES, 0);
  try(shared, "shared virtual memory");
  clReleaseKernel(shared.kernel);
}

static void try_clones(void) {
  Launch clone = usual;
  set_arguments(usual);
  clone.kernel = clCloneKernel(usual.kernel, NULL);
  check(clone, "a clone");
  tell("a clone");
  clone.k++;
  try(clone, "a changed clone");
  check(usual, "its original");
  tell("its original");
  clReleaseKernel(clone.kernel);
}

static void *alternate(void *kernel) {
  Launch launch = on(new_buffer(BYTES, NULL), new_buffer(BYTES, NULL), false);
  launch.kernel = kernel;
  launch.queue = new_queue(devices[0]);
  for (int i = 0; i < STEADY_LAUNCHES; i++) {
    launch.k = K + (i % 3 == 0);
    set_arguments(launch);
    check(launch, "threads");
  }
  clReleaseKernel(kernel);
  return NULL;
}

static void try_threads(void) {
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    pthread_create(&threads[i], NULL, alternate, clCloneKernel(usual.kernel, NULL));
  }
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
}

/* A kernel's first launch is timed. */
static void look_for_traces(void) {
  cl_event event = NULL;
  cl_uint references = 0;
  cl_ulong end = 0;
  cl_command_queue_properties properties = 0;
  set_arguments(usual);
  enqueue(usual, 0, &event);
  clFinish(usual.queue);
  clGetEventInfo(event, CL_EVENT_REFERENCE_COUNT, sizeof references, &references, NULL);
  clGetCommandQueueInfo(usual.queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  printf("references: %u, properties: %lu, profiling: %d\n", references, properties,
         clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
  clReleaseEvent(event);
}

static void switch_profiling(cl_bool enables) {
  cl_command_queue_properties before = 0;
  clSetCommandQueueProperty(usual.queue, CL_QUEUE_PROFILING_ENABLE, enables, &before);
  printf("switched from %lu: ", before);
  look_for_traces();
}

static cl_program reloaded(cl_program program) {
  size_t sizes[2] = {0};
  clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, NULL);
  unsigned char *binaries[] = {calloc(sizes[0] + 1, 1), calloc(sizes[1] + 1, 1)};
  clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binaries, binaries, NULL);
  clReleaseProgram(program);
  program = clCreateProgramWithBinary(context, device_count, devices, sizes,
                                      (const unsigned char **)binaries, NULL, NULL);
  clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
  free(binaries[0]);
  free(binaries[1]);
  return program;
}

static void open_gpus(void) {
  cl_platform_id platforms[8];
  cl_uint count = 0;
  clGetPlatformIDs(8, platforms, &count);
  for (cl_uint i = 0; i < count; i++) {
    char name[256] = "";
    clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strstr(name, "NVIDIA")) {
      clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 2, devices, &device_count);
    }
  }
  if (!device_count) exit(2);
  if (device_count > 2) device_count = 2;
  context = clCreateContext(NULL, device_count, devices, NULL, NULL, NULL);
  void *driver = dlopen("libnvidia-opencl.so.1", RTLD_NOW);
  count_variant_attempts = dlsym(driver, "count_variant_attempts");
  count_hindrances = dlsym(driver, "count_hindrances");
  variant_of_last_launch = dlsym(driver, "variant_of_last_launch");
}

int main(int count, char **words) {
  if (count != 3) return 2;
  open_gpus();
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
  if (strcmp(words[1], "binary") == 0) program = reloaded(program);
  cl_int status = CL_SUCCESS;
  usual = (Launch){.queue = new_queue(devices[0]),
                   .kernel = clCreateKernel(program, "advance", &status),
                   .out = new_buffer(BYTES, NULL),
                   .in = new_buffer(BYTES, NULL),
                   .k = K,
                   .global = ITEMS,
                   .local = GROUP};
  clReleaseProgram(program);
  look_for_traces();
  switch_profiling(CL_TRUE);
  switch_profiling(CL_FALSE);
  launch_until(words[2]);
  if (strcmp(words[2], "chosen") == 0) {
    printf("a wrong wait list: %d\n", enqueue(usual, 1, NULL));
    try_ranges();
    try_buffers();
    try_clones();
    try_threads();
    try(usual, "as before");
  }
  clReleaseKernel(usual.kernel);
  puts("all right");
}
