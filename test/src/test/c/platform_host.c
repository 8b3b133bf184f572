/* A host for the tests of "exec --device". Each argument names a scenario, which checks its own
 * results against the OpenCL specification, and prints its name when it has passed. */
#include <CL/cl.h>
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) REQUIRE((call) == CL_SUCCESS)
#define NO_EVENTS 0, NULL, NULL

enum { COUNT = 64, BYTES = COUNT * 4, THREADS = 4, LARGE = 3 << 20 };
enum { FLOOD = 5000, FILE_LIMIT = 4 << 20 };

static const char *const kernels =
    "kernel void add(global int *out, global const int *in, int n) {\n"
    "  out[get_global_id(0)] = in[get_global_id(0)] + n;\n"
    "}\n"
    "kernel void pick(global int *out, read_only image2d_t image, sampler_t sampler) {\n"
    "  *out = read_imagei(image, sampler, (int2)(9, 1)).x;\n"
    "}\n"
    "kernel void say(int n) { printf(\"kernel %d\\n\", n); }\n";

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_int ramp[COUNT];
static volatile sig_atomic_t ended_children;

static void require(int holds, const char *text, int line) {
  if (holds) return;
  printf("line %d: not %s\n", line, text);
  exit(2);
}

static cl_program from_source(const char *source) {
  return clCreateProgramWithSource(context, 1, &source, NULL, NULL);
}

static void open_device(void) {
  cl_platform_id platform = NULL;
  cl_uint count = 0;
  OK(clGetPlatformIDs(1, &platform, &count));
  REQUIRE(count == 1);
  OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL));
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  program = from_source(kernels);
  OK(clBuildProgram(program, 0, NULL, "", NULL, NULL));
  for (int i = 0; i < COUNT; i++) ramp[i] = i;
}

static cl_mem ramp_buffer(cl_mem_flags flags) {
  return clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, BYTES, ramp, NULL);
}

static cl_int element(cl_mem buffer, size_t index) {
  cl_int value = -1;
  OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, index * 4, 4, &value, NO_EVENTS));
  return value;
}

static void add_in(cl_command_queue target, cl_program from, cl_mem out, cl_mem in, size_t items) {
  const cl_int addend = 100;
  cl_kernel kernel = clCreateKernel(from, "add", NULL);
  OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &in));
  OK(clSetKernelArg(kernel, 2, sizeof addend, &addend));
  OK(clEnqueueNDRangeKernel(target, kernel, 1, NULL, &items, NULL, NO_EVENTS));
  OK(clReleaseKernel(kernel));
}

static void add(cl_mem out, cl_mem in, size_t items) { add_in(queue, program, out, in, items); }

static void guises(void) {
  cl_context other = clCreateContextFromType(NULL, CL_DEVICE_TYPE_CPU, NULL, NULL, NULL);
  cl_device_id processor = NULL;
  cl_device_type types[2] = {0};
  OK(clGetContextInfo(other, CL_CONTEXT_DEVICES, sizeof(cl_device_id), &processor, NULL));
  OK(clGetDeviceInfo(processor, CL_DEVICE_TYPE, sizeof *types, &types[0], NULL));
  OK(clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof *types, &types[1], NULL));
  REQUIRE(types[0] == CL_DEVICE_TYPE_CPU && types[1] == CL_DEVICE_TYPE_GPU);
}

static void buffers(void) {
  cl_mem whole = ramp_buffer(0);
  cl_buffer_region half = {BYTES / 2, BYTES / 2};
  cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &half, NULL);
  add(part, part, 2);
  REQUIRE(element(whole, 31) == 31 && element(whole, 33) == 133 && element(part, 2) == 34);

  const cl_int pattern = 7;
  OK(clEnqueueFillBuffer(queue, whole, &pattern, 4, 8, 8, NO_EVENTS));
  OK(clEnqueueCopyBuffer(queue, whole, part, 4, 16, 8, NO_EVENTS));
  REQUIRE(element(whole, 36) == 1 && element(whole, 37) == 7 && element(whole, 38) == 38);

  /* Two rows of two, out of rows of eight and into rows of three. */
  cl_int corner[6] = {0};
  const size_t origin[] = {4, 1, 0};
  const size_t zero[] = {0, 0, 0};
  const size_t size[] = {8, 2, 1};
  OK(clEnqueueReadBufferRect(queue, whole, CL_TRUE, origin, zero, size, 32, 0, 12, 0, corner,
                             NO_EVENTS));
  REQUIRE(memcmp(corner, (cl_int[]){9, 10, 0, 17, 18, 0}, sizeof corner) == 0);
}

static void mappings(void) {
  static cl_int own[COUNT];
  cl_mem used = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, BYTES, own, NULL);
  add(used, ramp_buffer(CL_MEM_READ_ONLY), COUNT);
  cl_int *seen = clEnqueueMapBuffer(queue, used, CL_TRUE, CL_MAP_READ, 8, 8, NO_EVENTS, NULL);
  REQUIRE(seen == own + 2 && own[3] == 103);
  OK(clEnqueueUnmapMemObject(queue, used, seen, NO_EVENTS));

  /* Larger than a mailbox, and from memory that the platform shares as well as from other. */
  cl_mem pinned = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, LARGE, NULL, NULL);
  cl_mem other = clCreateBuffer(context, 0, LARGE, NULL, NULL);
  char *mapped = clEnqueueMapBuffer(queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, LARGE, NO_EVENTS, NULL);
  static char copy[LARGE];
  for (int i = 0; i < LARGE; i++) mapped[i] = (char)(i % 101);
  OK(clEnqueueWriteBuffer(queue, other, CL_FALSE, 0, LARGE, mapped, NO_EVENTS));
  OK(clEnqueueReadBuffer(queue, other, CL_FALSE, 0, LARGE, copy, NO_EVENTS));
  OK(clFinish(queue));
  REQUIRE(memcmp(copy, mapped, LARGE) == 0);
  cl_int last = ((cl_int *)mapped)[LARGE / 4 - 1];
  OK(clEnqueueUnmapMemObject(queue, pinned, mapped, NO_EVENTS));
  REQUIRE(element(pinned, LARGE / 4 - 1) == last);
  OK(clReleaseMemObject(pinned));
}

static void images(void) {
  cl_image_format format = {CL_R, CL_SIGNED_INT32};
  cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 4, 3, .image_row_pitch = 32};
  cl_mem image = clCreateImage(context, CL_MEM_COPY_HOST_PTR, &format, &shape, ramp, NULL);
  cl_sampler_properties edge[] = {CL_SAMPLER_NORMALIZED_COORDS, CL_FALSE,
                                  CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP_TO_EDGE, 0};
  cl_sampler sampler = clCreateSamplerWithProperties(context, edge, NULL);
  cl_mem out = ramp_buffer(0);
  cl_kernel kernel = clCreateKernel(program, "pick", NULL);
  OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &image));
  OK(clSetKernelArg(kernel, 2, sizeof(cl_sampler), &sampler));
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, (size_t[]){1}, NULL, NO_EVENTS));
  REQUIRE(element(out, 0) == 11);

  const size_t origin[] = {1, 1, 0};
  OK(clEnqueueFillImage(queue, image, (cl_int[]){-5, 0, 0, 0}, origin, (size_t[]){1, 1, 1},
                        NO_EVENTS));
  OK(clEnqueueCopyImageToBuffer(queue, image, out, origin, (size_t[]){2, 2, 1}, 0, NO_EVENTS));
  REQUIRE(element(out, 0) == -5 && element(out, 1) == 10 && element(out, 2) == 17);
}

static void note_status(cl_event event, cl_int status, void *seen) {
  OK(clReleaseEvent(event)); /* A callback may call the API. */
  *(atomic_int *)seen = status;
}

static void note_end(cl_mem buffer, void *ended) { *(atomic_int *)ended = buffer != NULL; }

static void events(void) {
  cl_queue_properties loose[] = {
      CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE, 0};
  cl_command_queue any = clCreateCommandQueueWithProperties(context, device, loose, NULL);
  cl_mem buffer = ramp_buffer(0);
  cl_event gate = clCreateUserEvent(context, NULL);
  cl_event held = NULL;
  cl_int late = -1;
  cl_int early = -1;
  static atomic_int status = CL_QUEUED;
  static atomic_int ended;
  OK(clEnqueueReadBuffer(any, buffer, CL_FALSE, 20, 4, &late, 1, &gate, &held));
  OK(clEnqueueReadBuffer(any, buffer, CL_TRUE, 24, 4, &early, NO_EVENTS));
  OK(clRetainEvent(held));
  OK(clSetEventCallback(held, CL_COMPLETE, note_status, &status));
  OK(clSetMemObjectDestructorCallback(buffer, note_end, &ended));
  OK(clReleaseMemObject(buffer));
  REQUIRE(early == 6 && late == -1 && status == CL_QUEUED && !ended);
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  while (status != CL_COMPLETE || !ended) usleep(1000);
  REQUIRE(late == 5);

  cl_ulong times[4] = {0};
  for (int i = 0; i < 4; i++) {
    OK(clGetEventProfilingInfo(held, CL_PROFILING_COMMAND_QUEUED + i, 8, &times[i], NULL));
    REQUIRE(times[i] > 0 && (i == 0 || times[i] >= times[i - 1]));
  }

  cl_event doomed = NULL;
  gate = clCreateUserEvent(context, NULL);
  OK(clEnqueueMarkerWithWaitList(any, 1, &gate, &doomed));
  OK(clSetUserEventStatus(gate, -1));
  REQUIRE(clWaitForEvents(1, &doomed) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
}

static cl_program through_binary(cl_program original) {
  size_t size = 0;
  OK(clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
  unsigned char *bytes = malloc(size);
  const unsigned char *binary = bytes;
  OK(clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL));
  cl_program copy = clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, NULL);
  cl_int status = 0;
  bytes[size / 2] ^= 1;
  clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, &status);
  REQUIRE(copy && status == CL_INVALID_BINARY);
  free(bytes);
  return copy;
}

static void linking(void) {
  const char *name = "twice.h";
  cl_program header = from_source("int twice(int x);");
  cl_program parts[] = {
      from_source("#include \"twice.h\"\n"
                  "kernel void add(global int *o, global int *i, int n) { *o = twice(i[1] + n); }"),
      from_source("int twice(int x) { return FACTOR * x; }")};
  OK(clCompileProgram(parts[0], 0, NULL, "", 1, &header, &name, NULL, NULL));
  OK(clCompileProgram(parts[1], 0, NULL, "-DFACTOR=2", 0, NULL, NULL, NULL, NULL));
  cl_int status = 0;
  clLinkProgram(context, 0, NULL, "", 1, parts, NULL, NULL, &status);
  REQUIRE(status == CL_LINK_PROGRAM_FAILURE);
  parts[1] = through_binary(
      clLinkProgram(context, 0, NULL, "-create-library", 1, parts + 1, NULL, NULL, NULL));
  cl_program linked = through_binary(clLinkProgram(context, 0, NULL, "", 2, parts, NULL, NULL, NULL));
  OK(clBuildProgram(linked, 0, NULL, "", NULL, NULL));
  cl_mem buffer = ramp_buffer(0);
  add_in(queue, linked, buffer, buffer, 1);
  REQUIRE(element(buffer, 0) == 202);
}

static void *add_often(void *buffer) {
  cl_command_queue own = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  for (int i = 0; i < 10; i++) add_in(own, program, buffer, buffer, COUNT);
  OK(clFinish(own));
  return buffer;
}

static void threads(void) {
  pthread_t all[THREADS];
  for (int i = 0; i < THREADS; i++) pthread_create(&all[i], NULL, add_often, ramp_buffer(0));
  for (int i = 0; i < THREADS; i++) {
    void *buffer = NULL;
    pthread_join(all[i], &buffer);
    REQUIRE(element(buffer, 3) == 1003);
  }
}

static void printing(void) {
  cl_kernel kernel = clCreateKernel(program, "say", NULL);
  OK(clSetKernelArg(kernel, 0, 4, &ramp[8]));
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, (size_t[]){1}, NULL, NO_EVENTS));
  OK(clFinish(queue));
}

static void mistakes(void) {
  cl_mem buffer = ramp_buffer(CL_MEM_HOST_READ_ONLY);
  cl_kernel kernel = clCreateKernel(program, "add", NULL);
  const size_t items = COUNT;
  REQUIRE(clSetKernelArg(kernel, 2, 8, &items) == CL_INVALID_ARG_SIZE);
  OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffer));
  REQUIRE(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, NO_EVENTS) ==
          CL_INVALID_KERNEL_ARGS);
  REQUIRE(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 4, BYTES, ramp, NO_EVENTS) ==
          CL_INVALID_VALUE);
  REQUIRE(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, 4, ramp, NO_EVENTS) ==
          CL_INVALID_OPERATION);
  REQUIRE(clEnqueueCopyBuffer(queue, buffer, buffer, 0, 4, 8, NO_EVENTS) == CL_MEM_COPY_OVERLAP);
  OK(clReleaseMemObject(buffer));
  REQUIRE(clReleaseMemObject(buffer) == CL_INVALID_MEM_OBJECT);
}

/* Arguments that are set again count, whether or not they have changed. */
static void repeats(void) {
  cl_mem sum = ramp_buffer(0);
  cl_kernel kernel = clCreateKernel(program, "add", NULL);
  const cl_int addends[] = {1, 1, 20, 1, 257};
  const size_t items = 1;
  for (size_t i = 0; i < sizeof addends / sizeof *addends; i++) {
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &sum));
    OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &sum));
    OK(clSetKernelArg(kernel, 2, sizeof *addends, &addends[i]));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, NO_EVENTS));
  }
  REQUIRE(element(sum, 0) == 280);
  OK(clReleaseMemObject(sum));
  REQUIRE(clSetKernelArg(kernel, 0, sizeof(cl_mem), &sum) == CL_INVALID_MEM_OBJECT);
  OK(clSetKernelArg(kernel, 2, sizeof *addends, addends));
  OK(clReleaseKernel(kernel));
  REQUIRE(clSetKernelArg(kernel, 2, sizeof *addends, addends) == CL_INVALID_KERNEL);
}

/* The same fault twice is reported once, and the launches count as done. */
static void overrun(void) {
  cl_mem small = clCreateBuffer(context, 0, 8, NULL, NULL);
  for (int i = 0; i < 2; i++) add(small, ramp_buffer(0), 3);
  OK(clFinish(queue));
}

/* Kernels are compiled one by one, yet are of one program. */
static void share(const char *source) {
  cl_program own = from_source(source);
  OK(clBuildProgram(own, 0, NULL, "-cl-std=CL3.0", NULL, NULL));
  cl_mem box = ramp_buffer(0);
  const char *names[] = {"put", "get"};
  for (int i = 0; i < 2; i++) {
    cl_kernel kernel = clCreateKernel(own, names[i], NULL);
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &box));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, (size_t[]){1}, NULL, NO_EVENTS));
  }
  REQUIRE(element(box, 0) == 42);
}

static void sharing(void) {
  share("global int kept;\n"
        "kernel void put(global int *box) { kept = 40; }\n"
        "kernel void get(global int *box) { *box = kept + box[2]; }\n");
  share("constant int first[] = {1, 2}, second[] = {40, 50};\n"
        "typedef union { constant int *address; int number; } Box;\n"
        "kernel void put(global Box *box) { box->address = second + box->number; }\n"
        "kernel void add(global Box *box, int n) { box->number = *box->address + first[n]; }\n"
        "kernel void get(global Box *box) { add(box, box[1].number - 1); }\n");
}

/* Runs a kernel k(out, in) as one group, and gives the first buffer. Both start as the ramp. */
static cl_mem run_source(const char *source, const char *options) {
  cl_program own = from_source(source);
  OK(clBuildProgram(own, 0, NULL, options, NULL, NULL));
  cl_kernel kernel = clCreateKernel(own, "k", NULL);
  cl_mem out = ramp_buffer(0);
  cl_mem in = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, BYTES - 8, ramp, NULL);
  const size_t items = COUNT;
  OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
  OK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &in));
  OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &items, NO_EVENTS));
  OK(clFinish(queue));
  return out;
}

static void straying(void) {
  cl_mem out = run_source("kernel void k(global int *out, global int4 *in) {\n"
                          "  local int t[64]; int i = get_local_id(0);\n"
                          "  t[i] = i; barrier(CLK_LOCAL_MEM_FENCE);\n"
                          "  int4 v = in[i];\n"
                          "  out[i + 64] = i % 2 ? i : -1;\n"
                          "  out[i] = 1000 + v.y + v.w + t[i - 1];\n"
                          "}\n",
                          "");
  REQUIRE(element(out, 0) == 1000 + 1 + 3 && element(out, 15) == 1000 + 61 + 14);
  REQUIRE(element(out, 63) == 1000 + 62);
}

static void searching(void) {
  cl_mem out = run_source("kernel void k(global int *out, global int *in) {\n"
                          "  long i = 0; while (in[i] != -1) i++;\n"
                          "  *out = 5;\n"
                          "}\n",
                          "");
  REQUIRE(element(out, 0) == 0);
}

/* The test has put the fourth source into a file. */
static void labels(void) {
  run_source("#line 40 \"gone/a.cl\"\nkernel void k(global int *a, global int *b) {\nb[-1] = 1; }", "");
  run_source("#line 40 \"gone/b.cl\"\nkernel void k(global int *a, global int *b) {\nb[-1] = 1; }", "");
  run_source("kernel void k(global int *a, global int *b) {\n#line 2\nb[-2] = 2;\n}", "");
  run_source("kernel void k(global int *a, global int *b) { b[-3] = 3; }", "-I .installed");
  char one_line[600];
  (void)snprintf(one_line, sizeof one_line, "%s%200s%200s",
                 "kernel void k(global int *a, global int *b) {", "b[-4] = 4;", "}");
  run_source(one_line, "");
}

static void unwritten(void) {
  add(ramp_buffer(0), clCreateBuffer(context, 0, BYTES, NULL, NULL), 1);
  OK(clFinish(queue));
}

static void trespass(void) {
  add(ramp_buffer(CL_MEM_READ_ONLY), ramp_buffer(0), 1);
  cl_mem lent = ramp_buffer(0);
  clEnqueueMapBuffer(queue, lent, CL_TRUE, CL_MAP_READ, 0, BYTES, NO_EVENTS, NULL);
  add(lent, ramp_buffer(0), 1);
  cl_mem shared = ramp_buffer(0);
  cl_command_queue other = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  add(shared, ramp_buffer(0), 1);
  add_in(other, program, ramp_buffer(0), shared, 1);
  OK(clFinish(queue));
  OK(clFinish(other));
}

static void count_child(int number) { ended_children += number == SIGCHLD; }

/* The platform has handled no signal and raised none, and is no child. */
static void undisturbed(void) {
  for (int number = 1; number < SIGSYS; number++) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    REQUIRE(number == SIGCHLD || action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);
  }
  REQUIRE(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD && !ended_children);
}

static void forking(void) {
  int status = 0;
  if (fork() == 0) {
    REQUIRE(clFinish(queue) == CL_INVALID_COMMAND_QUEUE);
    open_device();
    buffers();
    exit(0);
  }
  REQUIRE(wait(&status) > 0 && status == 0);
  buffers();
}

/* Far more launches than a queue lets the host be ahead by, with and without a way forward. */
static void flooding(void) {
  cl_mem buffer = ramp_buffer(0);
  cl_event gate = clCreateUserEvent(context, NULL);
  OK(clEnqueueMarkerWithWaitList(queue, 1, &gate, NULL));
  for (int i = 0; i < FLOOD; i++) add(buffer, buffer, 1);
  cl_event first_wave = NULL;
  OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &first_wave));
  OK(clSetUserEventStatus(gate, CL_COMPLETE));
  for (int i = 0; i < FLOOD; i++) add(buffer, buffer, 1);
  cl_int status = CL_QUEUED;
  OK(clGetEventInfo(first_wave, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  REQUIRE(status == CL_COMPLETE && element(buffer, 0) == 2 * FLOOD * 100);
}

/* A source and a mapping are over the limit on files, and so are the other mappings together. */
static void cramped(void) {
  static char padded[FILE_LIMIT + 1];
  memset(padded, ' ', FILE_LIMIT);
  const char *parts[] = {kernels, padded};
  OK(clBuildProgram(clCreateProgramWithSource(context, 2, parts, NULL, NULL), 0, NULL, "", NULL,
                    NULL));
  for (int i = 0; i < 40; i++) {
    size_t size = i ? FILE_LIMIT / 32 : FILE_LIMIT;
    cl_mem buffer = clCreateBuffer(context, 0, size, NULL, NULL);
    cl_int *mapped =
        clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, size, NO_EVENTS, NULL);
    REQUIRE(mapped != NULL);
    *mapped = i;
    OK(clEnqueueUnmapMemObject(queue, buffer, mapped, NO_EVENTS));
    REQUIRE(element(buffer, 0) == i);
    OK(clReleaseMemObject(buffer));
  }
  threads(); /* Each needs a mailbox. */
}

/* The stand-in for CUDA's driver runs only the first work-item. */
static void single(void) {
  cl_mem buffer = ramp_buffer(0);
  add(buffer, buffer, 1);
  REQUIRE(element(buffer, 0) == 100 && element(buffer, 1) == 1);
}

static void crash(void) { raise(SIGSEGV); }

/* Spends nearly all its time within a read, until the signal comes. */
static void interrupted(void) {
  static char bytes[16 * LARGE];
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof bytes, bytes, NULL);
  alarm(1);
  for (;;) OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof bytes, bytes, NO_EVENTS));
}

static void CL_CALLBACK post_failure(cl_event event, cl_int status, void *semaphore) {
  REQUIRE(event != NULL && status == CL_OUT_OF_RESOURCES);
  sem_post(semaphore);
}

static void CL_CALLBACK post_destruction(cl_mem buffer, void *semaphore) {
  REQUIRE(buffer != NULL);
  sem_post(semaphore);
}

/* The platform dies meanwhile, and owes two callbacks. */
static void pausing(void) {
  static sem_t called;
  sem_init(&called, 0, 0);
  cl_event gate = clCreateUserEvent(context, NULL);
  cl_mem buffer = ramp_buffer(0);
  OK(clSetEventCallback(gate, CL_COMPLETE, post_failure, &called));
  OK(clSetMemObjectDestructorCallback(buffer, post_destruction, &called));
  OK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, BYTES, ramp, 1, &gate, NULL));
  OK(clReleaseMemObject(buffer));
  puts("paused");
  getchar();
  sem_wait(&called);
  sem_wait(&called);
  REQUIRE(clFinish(queue) == CL_OUT_OF_RESOURCES);
}

int main(int count, char **names) {
#define SCENARIO(name) {#name, name}
  static const struct {
    const char *name;
    void (*run)(void);
  } scenarios[] = {SCENARIO(buffers),  SCENARIO(mappings), SCENARIO(images),    SCENARIO(events),
                   SCENARIO(linking),  SCENARIO(threads),  SCENARIO(printing),  SCENARIO(mistakes),
                   SCENARIO(overrun),  SCENARIO(forking),  SCENARIO(unwritten), SCENARIO(crash),
                   SCENARIO(pausing),  SCENARIO(guises),   SCENARIO(trespass),  SCENARIO(undisturbed),
                   SCENARIO(flooding), SCENARIO(cramped),  SCENARIO(single),    SCENARIO(repeats),
                   SCENARIO(straying), SCENARIO(labels),   SCENARIO(searching), SCENARIO(sharing),
                   SCENARIO(interrupted)};
  setvbuf(stdout, NULL, _IOLBF, 0);
  signal(SIGCHLD, count_child);
  open_device();
  for (int i = 1; i < count; i++) {
    for (size_t k = 0; k < sizeof scenarios / sizeof *scenarios; k++) {
      if (strcmp(names[i], scenarios[k].name) != 0) continue;
      scenarios[k].run();
      puts(names[i]);
    }
  }
  return 0;
}
