#include "program.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "sites.h"

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static Program *programs;

void lock_programs(void) { pthread_mutex_lock(&lock); }

void unlock_programs(void) { pthread_mutex_unlock(&lock); }

Program *find_program(cl_program program) {
  lock_programs();
  Program *found = program ? programs : NULL;
  while (found && found->handle != program && found->executable != program) found = found->next;
  unlock_programs();
  return found;
}

Program *register_program(cl_program handle, Devices devices) {
  Program *program = allocate(1, sizeof *program);
  program->handle = handle;
  program->devices = (Devices){devices.count, allocate(devices.count, sizeof(cl_device_id))};
  memcpy(program->devices.ids, devices.ids, devices.count * sizeof(cl_device_id));
  program->answers = allocate(devices.count, sizeof(Message));
  lock_programs();
  program->next = programs;
  programs = program;
  unlock_programs();
  return program;
}

static void release_executable(const Program *program) {
  drop_executable(program->executable);
  if (program->executable) driver.clReleaseProgram(program->executable);
}

void forget_program(Program *program) {
  lock_programs();
  Program **link = &programs;
  while (*link != program) link = &(*link)->next;
  *link = program->next;
  unlock_programs();
  release_executable(program);
  for (cl_uint i = 0; i < program->devices.count; i++) message_free(&program->answers[i]);
  free(program->answers);
  free(program->devices.ids);
  free(program);
}

cl_int release_program(cl_program handle) {
  lock_programs();
  Program *program = find_program(handle);
  cl_uint references = 0;
  driver.clGetProgramInfo(handle, CL_PROGRAM_REFERENCE_COUNT, sizeof references, &references, NULL);
  if (program && references == 1) forget_program(program);
  cl_int status = driver.clReleaseProgram(handle);
  unlock_programs();
  return status;
}

Message *answers_on(const Program *program, cl_device_id device) {
  for (cl_uint i = 0; i < program->devices.count; i++) {
    if (program->devices.ids[i] == device) return &program->answers[i];
  }
  return NULL;
}

Message executable_answers(const Program *program) {
  for (cl_uint i = 0; i < program->devices.count; i++) {
    if (message_has(program->answers[i], "executable")) return program->answers[i];
  }
  return (Message){0};
}

static cl_program create_executable(const Program *program, cl_int *status) {
  cl_uint all = program->devices.count;
  cl_uint count = 0;
  cl_device_id ids[all];
  size_t sizes[all];
  const unsigned char *binaries[all];
  for (cl_uint i = 0; i < all; i++) {
    if (!message_has(program->answers[i], "executable")) continue;
    Field binary = message_find(program->answers[i], "binary");
    ids[count] = program->devices.ids[i];
    sizes[count] = binary.size;
    binaries[count++] = (const unsigned char *)binary.value;
  }
  if (!count) return NULL;
  cl_program executable = driver.clCreateProgramWithBinary(context_of(program->handle), count, ids,
                                                           sizes, binaries, NULL, status);
  watch(executable, count, ids, sizes, binaries);
  return executable;
}

cl_int load_executable(Program *program, Message *outcome) {
  cl_int status = CL_SUCCESS;
  cl_program executable = create_executable(program, &status);
  if (executable) {
    const char *options = message_find(executable_answers(program), "executable").value;
    status = driver.clBuildProgram(executable, 0, NULL, options, NULL, NULL);
    for (cl_uint i = 0; i < program->devices.count; i++) {
      add_log(outcome, executable, program->devices.ids[i]);
    }
  }
  lock_programs();
  release_executable(program);
  program->executable = executable;
  unlock_programs();
  return status;
}

char *source_of(cl_program program) {
  size_t size = 0;
  driver.clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
  char *source = allocate(size + 1, 1);
  if (size) driver.clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL);
  return source;
}

Devices devices_of(cl_program program) {
  size_t size = 0;
  driver.clGetProgramInfo(program, CL_PROGRAM_DEVICES, 0, NULL, &size);
  Devices devices = {(cl_uint)(size / sizeof(cl_device_id)), allocate(size, 1)};
  driver.clGetProgramInfo(program, CL_PROGRAM_DEVICES, size, devices.ids, NULL);
  return devices;
}

cl_context context_of(cl_program program) {
  cl_context context = NULL;
  driver.clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof(cl_context), &context, NULL);
  return context;
}

void add_log(Message *outcome, cl_program program, cl_device_id device) {
  size_t size = 0;
  if (!program) return;
  driver.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  char *log = allocate(size + 1, 1);
  driver.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
  message_add_text(outcome, "log", log);
  free(log);
}
