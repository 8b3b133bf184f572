/* Times launches and transfers on the first OpenCL platform. Run it by itself and under
 * "clj-ptx exec --device cuda". Build: cc -O2 platform.c -lOpenCL */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 3, BYTES = 128 << 20 };

static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem buffer;
static char *host;

static void check(cl_int status) {
  if (status) exit(fprintf(stderr, "error %d\n", status) > 0);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void launch(void) {
  size_t size = 32;
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &size, &size, 0, NULL, NULL));
}

static void set_and_launch(void) {
  cl_int zero = 0;
  check(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  check(clSetKernelArg(kernel, 1, sizeof zero, &zero));
  launch();
}

static void launch_and_finish(void) {
  launch();
  check(clFinish(queue));
}

static void write_launch_read(void) {
  check(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, 4, host, 0, NULL, NULL));
  launch();
  check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 4, host, 0, NULL, NULL));
}

static void write_all(void) {
  check(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, BYTES, host, 0, NULL, NULL));
}

static void read_all(void) {
  check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, BYTES, host, 0, NULL, NULL));
}

/* Returns the seconds for one step in the best of some rounds. */
static double best(void (*step)(void), int count) {
  double least = 1e9;
  for (int round = 0; round < ROUNDS; round++) {
    double start = now();
    for (int i = 0; i < count; i++) step();
    check(clFinish(queue));
    double each = (now() - start) / count;
    least = each < least ? each : least;
  }
  return least;
}

static void time_transfers(const char *kind) {
  memset(host, 1, BYTES);
  printf("write, %-17s%7.1f GB/s\n", kind, BYTES / best(write_all, 1) / 1e9);
  printf("read, %-18s%7.1f GB/s\n", kind, BYTES / best(read_all, 1) / 1e9);
}

int main(void) {
  const char *source = "kernel void k(global int *p, int n) { if (n) *p = n; }";
  cl_platform_id platform;
  cl_device_id device;
  setvbuf(stdout, NULL, _IOLBF, 0);
  double start = now();
  check(clGetPlatformIDs(1, &platform, NULL));
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL));
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  printf("start-up                %7.2f s\n", now() - start);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  check(clBuildProgram(program, 0, NULL, "", NULL, NULL));
  kernel = clCreateKernel(program, "k", NULL);
  buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, NULL);
  host = calloc(BYTES, 1);
  set_and_launch();

  printf("launch                  %7.2f us\n", best(launch, 10000) * 1e6);
  printf("two arguments, launch   %7.2f us\n", best(set_and_launch, 5000) * 1e6);
  printf("launch, finish          %7.2f us\n", best(launch_and_finish, 1000) * 1e6);
  printf("write, launch, read     %7.2f us\n", best(write_launch_read, 1000) * 1e6);
  time_transfers("pageable");
  free(host);
  cl_mem pinned = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, BYTES, NULL, NULL);
  host = clEnqueueMapBuffer(queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, BYTES, 0, NULL, NULL, NULL);
  time_transfers("pinned");
  return 0;
}
