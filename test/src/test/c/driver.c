/* Stands in for NVIDIA's OpenCL driver, with two GPUs; execution.c runs its commands.
 *
 * Its compiler refuses a source with "#error", and its loader PTX with "unloadable". Programs that
 * are alive at exit are reported. */
#include "driver.h"

#define UUID "\x00\x11\x22\x33\x44\x55\x66\x77\x88\x99\xaa\xbb\xcc\xdd\xee\xff"

typedef void(CL_CALLBACK *Notify)(cl_program, void *);

struct _cl_platform_id {
  cl_icd_dispatch *table;
};
struct _cl_context {
  cl_icd_dispatch *table;
};
struct _cl_device_id {
  cl_icd_dispatch *table;
  cl_uint major, minor;
};

static struct _cl_platform_id platform = {&table};
static struct _cl_context context = {&table};
static struct _cl_context later_context = {&table}; /* For those that are created after a launch. */
static struct _cl_device_id gpus[GPUS] = {{&table, 9, 0}, {&table, 7, 5}};
static cl_device_id gpu_ids[GPUS] = {&gpus[0], &gpus[1]};
static atomic_int live_programs;

static cl_int platform_info(cl_platform_id id, cl_platform_info name, QUERY) {
  if (name == CL_PLATFORM_EXTENSIONS) return TEXT("cl_khr_icd");
  return name == CL_PLATFORM_VERSION ? TEXT("OpenCL 3.0 ") : TEXT(PLATFORM_NAME);
}

static cl_int list_devices(cl_platform_id id, cl_device_type type, cl_uint capacity,
                           cl_device_id *devices, cl_uint *count) {
  for (cl_uint i = 0; i < capacity && i < GPUS; i++) devices[i] = gpu_ids[i];
  if (count) *count = GPUS;
  return CL_SUCCESS;
}

static cl_int device_info(cl_device_id device, cl_device_info name, QUERY) {
  if (device != gpu_ids[0] && device != gpu_ids[1]) return CL_INVALID_DEVICE;
  switch (name) {
    case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: return VALUE(cl_uint, device->major);
    case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: return VALUE(cl_uint, device->minor);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE: return VALUE(size_t, 1024);
    case CL_DEVICE_MAX_WRITE_IMAGE_ARGS: return VALUE(cl_uint, 32);
    case CL_DEVICE_MAX_NUM_SUB_GROUPS: return VALUE(cl_uint, 0);
    case CL_DEVICE_UUID_KHR: return BYTES(UUID, CL_UUID_SIZE_KHR);
    case CL_DRIVER_VERSION: return TEXT("580.1");
    case CL_DEVICE_EXTENSIONS: return TEXT("cl_khr_fp64");
    case CL_DEVICE_EXTENSIONS_WITH_VERSION: return VALUE(cl_name_version, 1 << 22, "cl_khr_fp64");
    case CL_DEVICE_OPENCL_C_FEATURES: return VALUE(cl_name_version, 3 << 22, "__opencl_c_fp64");
    default: return CL_INVALID_VALUE;
  }
}

/* Two formats can be read, one written, and none both in one kernel. */
static cl_int image_formats(cl_context in, cl_mem_flags flags, cl_mem_object_type type,
                            cl_uint capacity, cl_image_format *formats, cl_uint *count) {
  *count = flags & CL_MEM_KERNEL_READ_AND_WRITE ? 0 : flags & CL_MEM_WRITE_ONLY ? 1 : 2;
  return CL_SUCCESS;
}

static cl_int keep_context(cl_context kept) { return CL_SUCCESS; }

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *status) {
  return created(has_launched ? &later_context : &context, status);
}

static cl_program new_program(cl_context in, const char *text, bool is_ptx, cl_int *status) {
  cl_program program = malloc(sizeof *program);
  *program =
      (struct _cl_program){&table, 1, in, strdup(text), is_ptx, {CL_BUILD_NONE, CL_BUILD_NONE}, 0};
  live_programs++;
  return created(program, status);
}

static cl_program from_source(cl_context in, cl_uint count, const char **texts, const size_t *sizes,
                              cl_int *status) {
  return new_program(in, texts[0], false, status);
}

static cl_program from_binary(cl_context in, cl_uint count, const cl_device_id *devices,
                              const size_t *sizes, const unsigned char **binaries, cl_int *each,
                              cl_int *status) {
  return new_program(in, (const char *)binaries[0], true, status);
}

static cl_int retain_program(cl_program program) {
  program->references++;
  return CL_SUCCESS;
}

static cl_int release_program(cl_program program) {
  if (--program->references) return CL_SUCCESS;
  live_programs--;
  free(program->text);
  free(program);
  return CL_SUCCESS;
}

static cl_int build(cl_program program, cl_uint count, const cl_device_id *devices,
                    const char *options, Notify notify, void *data) {
  if (program->kernels) return CL_INVALID_OPERATION;
  if (strstr(program->text, "// variant: ")) {
    run_jit(program->text, has_launched && program->context == &context);
  }
  bool fails = strstr(program->text, program->is_ptx ? "unloadable" : "#error");
  for (cl_uint i = 0; i < (count ? count : GPUS); i++) {
    program->status[count ? devices[i] - gpus : i] = fails ? CL_BUILD_ERROR : CL_BUILD_SUCCESS;
  }
  if (notify) notify(program, data);
  return fails ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int compile(cl_program program, cl_uint count, const cl_device_id *devices,
                      const char *options, cl_uint header_count, const cl_program *headers,
                      const char **names, Notify notify, void *data) {
  return build(program, count, devices, options, notify, data) ? CL_COMPILE_PROGRAM_FAILURE : 0;
}

/* The result's text is that of its inputs, which shows what was linked. */
static cl_program link_programs(cl_context in, cl_uint count, const cl_device_id *devices,
                                const char *options, cl_uint input_count, const cl_program *inputs,
                                Notify notify, void *data, cl_int *status) {
  char text[4096] = "";
  for (cl_uint i = 0; i < input_count; i++) {
    if (inputs[i]->status[0] != CL_BUILD_SUCCESS) abort();
    strncat(text, inputs[i]->text, sizeof text - strlen(text) - 1);
  }
  cl_program linked = new_program(in, text, false, status);
  build(linked, count, devices, options, notify, data);
  return linked;
}

static cl_int program_info(cl_program program, cl_program_info name, QUERY) {
  size_t length = strlen(program->text) + 1;
  switch (name) {
    case CL_PROGRAM_REFERENCE_COUNT: return VALUE(cl_uint, program->references);
    case CL_PROGRAM_CONTEXT: return VALUE(cl_context, program->context);
    case CL_PROGRAM_DEVICES: return BYTES(gpu_ids, sizeof gpu_ids);
    case CL_PROGRAM_SOURCE: return TEXT(program->is_ptx ? "" : program->text);
    case CL_PROGRAM_BINARY_SIZES: return BYTES(((size_t[]){length, length}), GPUS * sizeof length);
    case CL_PROGRAM_BINARIES:
      for (int i = 0; i < GPUS; i++) memcpy(((char **)value)[i], program->text, length);
      return CL_SUCCESS;
    default: return CL_INVALID_PROGRAM_EXECUTABLE;
  }
}

static cl_int build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                         QUERY) {
  cl_build_status status = program->status[device - gpus];
  if (name == CL_PROGRAM_BUILD_STATUS) return VALUE(cl_build_status, status);
  if (name != CL_PROGRAM_BUILD_LOG) return CL_INVALID_VALUE;
  return TEXT(status == CL_BUILD_ERROR ? "error: the driver says no" : "");
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *status) {
  bool built = program->status[0] == CL_BUILD_SUCCESS || program->status[1] == CL_BUILD_SUCCESS;
  *status = !built                        ? CL_INVALID_PROGRAM_EXECUTABLE
            : strstr(program->text, name) ? CL_SUCCESS
                                          : CL_INVALID_KERNEL_NAME;
  if (*status) return NULL;
  cl_kernel kernel = malloc(sizeof *kernel);
  *kernel = (struct _cl_kernel){.table = &table, .program = program};
  snprintf(kernel->name, sizeof kernel->name, "%s", name);
  retain_program(program);
  program->kernels++;
  return kernel;
}

static cl_kernel clone_kernel(cl_kernel original, cl_int *status) {
  cl_int unused = CL_SUCCESS;
  cl_kernel clone = create_kernel(original->program, original->name, status ? status : &unused);
  if (clone) *clone = *original;
  return clone;
}

static cl_int release_kernel(cl_kernel kernel) {
  kernel->program->kernels--;
  release_program(kernel->program);
  free(kernel);
  return CL_SUCCESS;
}

static cl_int kernel_info(cl_kernel kernel, cl_kernel_info name, QUERY) {
  return name == CL_KERNEL_PROGRAM ? VALUE(cl_program, kernel->program) : TEXT(kernel->name);
}

static cl_int argument_info(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, QUERY) {
  return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
}

static cl_int group_info(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                         QUERY) {
  return VALUE(size_t, 256);
}

cl_icd_dispatch table = {
    .clGetPlatformInfo = platform_info,
    .clGetDeviceIDs = list_devices,
    .clGetDeviceInfo = device_info,
    .clGetSupportedImageFormats = image_formats,
    .clCreateContext = create_context,
    .clRetainContext = keep_context,
    .clReleaseContext = keep_context,
    .clCreateProgramWithSource = from_source,
    .clCreateProgramWithBinary = from_binary,
    .clRetainProgram = retain_program,
    .clReleaseProgram = release_program,
    .clBuildProgram = build,
    .clCompileProgram = compile,
    .clLinkProgram = link_programs,
    .clGetProgramInfo = program_info,
    .clGetProgramBuildInfo = build_info,
    .clCreateKernel = create_kernel,
    .clCloneKernel = clone_kernel,
    .clReleaseKernel = release_kernel,
    .clGetKernelInfo = kernel_info,
    .clGetKernelArgInfo = argument_info,
    .clGetKernelWorkGroupInfo = group_info,
};

static cl_int list_platforms(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
  if (capacity) platforms[0] = &platform;
  if (count) *count = 1;
  return CL_SUCCESS;
}

void *clGetExtensionFunctionAddress(const char *name) {
  if (strcmp(name, "clGetPlatformInfo") == 0) return platform_info;
  return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? list_platforms : NULL;
}

__attribute__((destructor)) static void report_leaks(void) {
  if (live_programs) fprintf(stderr, "driver: %d programs were not released\n", live_programs);
}
