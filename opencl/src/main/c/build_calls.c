/* The API's calls that build: each checks its arguments and makes a request of them. */
#include <stdlib.h>
#include <string.h>

#include "build.h"
#include "sites.h"
#include "turn.h"

typedef void(CL_CALLBACK *Notify)(cl_program, void *);

/* How our compiled objects and libraries begin; see Archive.java. Executables are plain PTX. */
static const char ARCHIVE_MARK[] = "clj-ptx archive";

static bool contains(Devices devices, cl_device_id device) {
  for (cl_uint i = 0; i < devices.count; i++) {
    if (devices.ids[i] == device) return true;
  }
  return false;
}

static bool is_list(cl_uint count, const void *items) { return (count == 0) == (items == NULL); }

/* An empty list of devices stands for all. */
static cl_int choose_devices(Build *build, Devices all) {
  if (!is_list(build->devices.count, build->devices.ids)) return CL_INVALID_VALUE;
  for (cl_uint i = 0; i < build->devices.count; i++) {
    if (!contains(all, build->devices.ids[i])) return CL_INVALID_DEVICE;
  }
  if (!build->devices.count) build->devices = all;
  return CL_SUCCESS;
}

/* One program cannot have kernels of both compilers. */
static bool driver_built_others(const Build *build, Devices all) {
  for (cl_uint i = 0; i < all.count; i++) {
    cl_build_status status = CL_BUILD_NONE;
    driver.clGetProgramBuildInfo(build->handle, all.ids[i], CL_PROGRAM_BUILD_STATUS, sizeof status,
                                 &status, NULL);
    if (status == CL_BUILD_SUCCESS && !contains(build->devices, all.ids[i])) return true;
  }
  return false;
}

static void add_source(Message *request, const char *name, cl_program program) {
  char *source = source_of(program);
  message_add_text(request, name, source);
  free(source);
}

static cl_int build_source(Build *build) {
  Devices all = devices_of(build->handle);
  cl_int status = choose_devices(build, all);
  if (status == CL_SUCCESS) {
    Message request = {0};
    for (cl_uint i = 0; i < build->input_count; i++) {
      message_add_text(&request, "header-name", build->header_names[i]);
      add_source(&request, "header", build->inputs[i]);
    }
    add_source(&request, "source", build->handle);
    if (driver_built_others(build, all)) message_add_text(&request, "foreign", "");
    status = carry_out(build, request);
  }
  free(all.ids);
  return status;
}

static cl_int link_objects(Build *build) {
  Message request = {0};
  for (cl_uint device = 0; device < build->devices.count; device++) {
    Message inputs = {0};
    for (cl_uint i = 0; i < build->input_count; i++) {
      Field object = object_of(build->inputs[i], build->devices.ids[device]);
      if (object.value) message_add(&inputs, "archive", object.value, object.size);
      if (!object.value) message_add_text(&request, "foreign", "");
    }
    message_add(&request, "inputs", inputs.bytes, inputs.size);
    message_free(&inputs);
  }
  return carry_out(build, request);
}

/* Links for the devices that our inputs have objects for. OpenCL leaves the others out. */
static cl_int link_where_possible(Build *build, cl_int status_if_nowhere) {
  Devices asked = build->devices;
  cl_device_id possible[asked.count];
  cl_uint count = 0;
  for (cl_uint device = 0; device < asked.count; device++) {
    bool some = false;
    bool all = true;
    for (cl_uint i = 0; i < build->input_count; i++) {
      bool has = object_of(build->inputs[i], asked.ids[device]).value != NULL;
      some |= has;
      all &= has || !find_program(build->inputs[i]);
    }
    if (some && !all) return CL_INVALID_OPERATION;
    if (all) possible[count++] = asked.ids[device];
  }
  build->devices = (Devices){count, possible};
  cl_int status = count ? link_objects(build) : status_if_nowhere;
  build->devices = asked;
  return status;
}

/* A program of ours with no source was linked, or restored from an object, which is then linked. */
static cl_int build_without_source(Build *build, const Program *program) {
  cl_int status = choose_devices(build, program->devices);
  if (status != CL_SUCCESS) return status;
  build->input_count = 1;
  build->inputs = &program->handle;
  return link_where_possible(build, program->executable ? CL_SUCCESS : CL_INVALID_BINARY);
}

static bool has_source(cl_program program) {
  size_t size = 0;
  driver.clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
  return size > 1;
}

/* The callback comes before the call returns, which OpenCL allows. */
static cl_int notified(cl_int status, cl_program program, Notify notify, void *data) {
  bool began = status == CL_SUCCESS || status == CL_BUILD_PROGRAM_FAILURE ||
               status == CL_COMPILE_PROGRAM_FAILURE || status == CL_LINK_PROGRAM_FAILURE;
  if (notify && began) notify(program, data);
  return status;
}

static cl_int build_or_compile(Build *build) {
  Turn turn = {build->handle, NULL};
  await_turn(&turn);
  const Program *program = find_program(build->handle);
  bool from_source = !program || has_source(build->handle);
  cl_int status = CL_INVALID_OPERATION;
  if (!program || !program->kernel_references) {
    if (from_source) status = build_source(build);
    if (!from_source && build->step == BUILD) status = build_without_source(build, program);
  }
  end_turn(&turn);
  return status;
}

static cl_int build_program(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                            const char *options, Notify notify, void *data) {
  if (!find_program(handle) && !has_source(handle)) {
    return driver.clBuildProgram(handle, device_count, devices, options, notify, data);
  }
  if (data && !notify) return CL_INVALID_VALUE;
  Build build = {BUILD, handle, {device_count, (cl_device_id *)devices}, options, 0, NULL, NULL};
  return notified(build_or_compile(&build), handle, notify, data);
}

static cl_int compile_program(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                              const char *options, cl_uint header_count, const cl_program *headers,
                              const char **names, Notify notify, void *data) {
  if (!find_program(handle) && !has_source(handle)) {
    return driver.clCompileProgram(handle, device_count, devices, options, header_count, headers,
                                   names, notify, data);
  }
  if ((data && !notify) || !is_list(header_count, headers) || !is_list(header_count, names)) {
    return CL_INVALID_VALUE;
  }
  Devices chosen = {device_count, (cl_device_id *)devices};
  Build build = {COMPILE, handle, chosen, options, header_count, headers, names};
  return notified(build_or_compile(&build), handle, notify, data);
}

/* Linking and restoring make a program, for which one with an empty source stands. */
static cl_int start_program(cl_context context, Build *build, Devices *all) {
  const char *empty = "";
  cl_int status = CL_SUCCESS;
  build->handle = driver.clCreateProgramWithSource(context, 1, &empty, NULL, &status);
  if (!build->handle) return status;
  *all = devices_of(build->handle);
  status = choose_devices(build, *all);
  if (status == CL_SUCCESS) register_program(build->handle, build->devices);
  return status;
}

static cl_program finish_program(const Build *build, cl_int status, cl_int *status_out) {
  if (status_out) *status_out = status;
  if (status == CL_SUCCESS || status == CL_LINK_PROGRAM_FAILURE) return build->handle;
  if (build->handle) release_program(build->handle);
  return NULL;
}

static cl_int check_inputs(const Build *build) {
  if (!build->input_count || !build->inputs) return CL_INVALID_VALUE;
  for (cl_uint i = 0; i < build->input_count; i++) {
    if (!build->inputs[i]) return CL_INVALID_PROGRAM;
  }
  return CL_SUCCESS;
}

static cl_program link_program(cl_context context, cl_uint device_count,
                               const cl_device_id *devices, const char *options,
                               cl_uint input_count, const cl_program *inputs, Notify notify,
                               void *data, cl_int *status_out) {
  Devices all = {0};
  Devices chosen = {device_count, (cl_device_id *)devices};
  Build build = {LINK, NULL, chosen, options, input_count, inputs, NULL};
  cl_int status = data && !notify ? CL_INVALID_VALUE : start_program(context, &build, &all);
  if (status == CL_SUCCESS) status = check_inputs(&build);
  if (status == CL_SUCCESS) status = link_where_possible(&build, CL_INVALID_OPERATION);
  free(all.ids);
  return finish_program(&build, notified(status, build.handle, notify, data), status_out);
}

static bool is_archive(const unsigned char *binary, size_t size) {
  return binary && size > sizeof ARCHIVE_MARK &&
         memcmp(binary, ARCHIVE_MARK, sizeof ARCHIVE_MARK) == 0;
}

static cl_program create_from_binaries(cl_context context, cl_uint count,
                                       const cl_device_id *devices, const size_t *sizes,
                                       const unsigned char **binaries, cl_int *binary_statuses,
                                       cl_int *status_out) {
  Message request = {0};
  if (!count || !devices || !sizes || !binaries || !is_archive(binaries[0], sizes[0])) {
    if (message_has(duties, "time")) {
      message_add_text(&request, "request", "note-binary");
      Message reply = session_ask(request);
      message_free(&reply);
      message_free(&request);
    }
    cl_program program = driver.clCreateProgramWithBinary(context, count, devices, sizes, binaries,
                                                          binary_statuses, status_out);
    watch(program, count, devices, sizes, binaries);
    return program;
  }
  Devices all = {0};
  Build build = {RESTORE, NULL, {count, (cl_device_id *)devices}, NULL, 0, NULL, NULL};
  cl_int status = start_program(context, &build, &all);
  for (cl_uint i = 0; i < count; i++) {
    if (!binaries[i] || !sizes[i]) status = CL_INVALID_VALUE;
  }
  if (status == CL_SUCCESS) {
    for (cl_uint i = 0; i < count; i++) message_add(&request, "archive", binaries[i], sizes[i]);
    status = carry_out(&build, request);
  }
  for (cl_uint i = 0; binary_statuses && i < count; i++) binary_statuses[i] = status;
  free(all.ids);
  return finish_program(&build, status, status_out);
}

void intercept_builds(Functions *table) {
  table->clBuildProgram = build_program;
  table->clCompileProgram = compile_program;
  table->clLinkProgram = link_program;
  table->clCreateProgramWithBinary = create_from_binaries;
}
