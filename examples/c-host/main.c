// An ordinary OpenCL host, but for load_program: it takes embedded PTX where others take source.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernels.h"  // The build writes it from scale.cl.
#include "scale.h"

enum { COUNT = 1024, MAX_PLATFORMS = 16 };

static void fail(const char *message) {
  fprintf(stderr, "scale: %s\n", message);
  exit(EXIT_FAILURE);
}

static void check(cl_int status, const char *call) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "scale: %s failed with error %d\n", call, status);
  exit(EXIT_FAILURE);
}

// Only NVIDIA's platform loads PTX.
static cl_device_id nvidia_gpu(void) {
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint count = 0;
  clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
  for (cl_uint i = 0; i < count && i < MAX_PLATFORMS; i++) {
    char name[256] = "";
    cl_device_id device;
    clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strstr(name, "NVIDIA") &&
        clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_GPU, 1, &device, NULL) == CL_SUCCESS)
      return device;
  }
  fail("no NVIDIA GPU found");
  return NULL;
}

static cl_program load_program(cl_context context, cl_device_id device) {
  cl_int status;
  const unsigned char *binaries[] = {kernels_program};
  cl_program program =
      clCreateProgramWithBinary(context, 1, &device, &kernels_program_size, binaries, NULL, &status);
  check(status, "clCreateProgramWithBinary");
  check(clBuildProgram(program, 1, &device, "", NULL, NULL), "clBuildProgram");
  return program;
}

int main(void) {
  cl_int status, values[COUNT];
  for (int i = 0; i < COUNT; i++) values[i] = i;

  cl_device_id device = nvidia_gpu();
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  check(status, "clCreateCommandQueue");
  cl_program program = load_program(context, device);
  cl_kernel kernel = clCreateKernel(program, "scale", &status);
  check(status, "clCreateKernel");
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, &status);
  check(status, "clCreateBuffer");

  size_t range = COUNT;
  check(clSetKernelArg(kernel, 0, sizeof buffer, &buffer), "clSetKernelArg");
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &range, NULL, 0, NULL, NULL),
        "clEnqueueNDRangeKernel");
  check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL),
        "clEnqueueReadBuffer");
  for (int i = 0; i < COUNT; i++)
    if (values[i] != i * FACTOR) fail("wrong result");
  printf("all %d values are right\n", COUNT);

  clReleaseMemObject(buffer);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return EXIT_SUCCESS;
}
