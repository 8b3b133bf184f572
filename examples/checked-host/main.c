/* An ordinary OpenCL program, which knows nothing of clj-ptx. It blurs a step twice.
 *
 *   cc main.c -lOpenCL -o blur
 *   clj-ptx exec --device cpu ./blur
 *
 * Change "count - 1" to "count" in blur.cl, and run it again. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 64, PASSES = 2 };

static void check(cl_int status, const char *what) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "cannot %s: error %d\n", what, status);
    exit(EXIT_FAILURE);
  }
}

static cl_kernel build_kernel(cl_context context) {
  static char text[4096];
  const char *source = text;
  FILE *file = fopen("blur.cl", "r");
  check(file && fread(text, 1, sizeof text - 1, file) ? CL_SUCCESS : -1, "read blur.cl");
  fclose(file);
  cl_int status;
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
  check(status, "create the program");
  check(clBuildProgram(program, 0, NULL, "", NULL, NULL), "build the program");
  cl_kernel kernel = clCreateKernel(program, "blur", &status);
  check(status, "create the kernel");
  clReleaseProgram(program);
  return kernel;
}

int main(void) {
  cl_platform_id platform;
  cl_device_id device;
  cl_int status;
  check(clGetPlatformIDs(1, &platform, NULL), "find a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL), "find a GPU");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "create a context");
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "create a queue");
  cl_kernel kernel = build_kernel(context);

  float values[COUNT];
  for (int i = 0; i < COUNT; i++) values[i] = i < 3 ? 0 : 9;
  cl_mem buffers[2];
  buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, &status);
  check(status, "create a buffer");
  buffers[1] = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof values, NULL, &status);
  check(status, "create a buffer");

  const cl_int count = COUNT;
  const size_t range = COUNT;
  for (int pass = 0; pass < PASSES; pass++) {
    check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[1 - pass % 2]), "set 'out'");
    check(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[pass % 2]), "set 'in'");
    check(clSetKernelArg(kernel, 2, sizeof count, &count), "set 'count'");
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &range, NULL, 0, NULL, NULL), "launch");
  }
  cl_mem result = buffers[PASSES % 2];
  check(clEnqueueReadBuffer(queue, result, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL), "read");
  for (int i = 0; i < 6; i++) printf("%g%c", values[i], i < 5 ? ' ' : '\n');

  clReleaseMemObject(buffers[0]);
  clReleaseMemObject(buffers[1]);
  clReleaseKernel(kernel);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return EXIT_SUCCESS;
}
