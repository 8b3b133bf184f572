/* What a host may ask about a program. */
#include <string.h>

#include "program.h"

static cl_int answer_binaries(const Program *program, cl_program_info name, Query query) {
  size_t size = program->devices.count * sizeof(size_t);
  if (query.value && query.capacity < size) return CL_INVALID_VALUE;
  if (query.size) *query.size = size;
  for (cl_uint i = 0; query.value && i < program->devices.count; i++) {
    Field binary = message_find(program->answers[i], "binary");
    if (name == CL_PROGRAM_BINARY_SIZES) {
      ((size_t *)query.value)[i] = binary.size;
    } else if (binary.value && ((char **)query.value)[i]) {
      memcpy(((char **)query.value)[i], binary.value, binary.size);
    }
  }
  return CL_SUCCESS;
}

static cl_int answer_program_info(const Program *program, cl_program_info name, Query query) {
  Devices devices = program->devices;
  cl_uint references = 0;
  switch (name) {
    case CL_PROGRAM_NUM_DEVICES:
      return answer(query, &devices.count, sizeof devices.count);
    case CL_PROGRAM_DEVICES:
      return answer(query, devices.ids, devices.count * sizeof(cl_device_id));
    case CL_PROGRAM_BINARY_SIZES:
    case CL_PROGRAM_BINARIES:
      return answer_binaries(program, name, query);
    case CL_PROGRAM_REFERENCE_COUNT:
      driver.clGetProgramInfo(program->handle, name, sizeof references, &references, NULL);
      references -= program->kernel_references;
      return answer(query, &references, sizeof references);
    default: {
      Field ours = message_find(executable_answers(program), "program/%u", name);
      if (ours.value) return answer(query, ours.value, ours.size);
      return driver.clGetProgramInfo(program->handle, name, query.capacity, query.value,
                                     query.size);
    }
  }
}

static cl_int get_program_info(cl_program handle, cl_program_info name, size_t capacity,
                               void *value, size_t *size) {
  lock_programs();
  const Program *program = find_program(handle);
  cl_int status = program ? answer_program_info(program, name, (Query){capacity, value, size})
                          : driver.clGetProgramInfo(handle, name, capacity, value, size);
  unlock_programs();
  return status;
}

static cl_int get_build_info(cl_program handle, cl_device_id device, cl_program_build_info name,
                             size_t capacity, void *value, size_t *size) {
  lock_programs();
  const Program *program = find_program(handle);
  const Message *found = program ? answers_on(program, device) : NULL;
  Message answers = found ? *found : (Message){0};
  Field ours = message_find(answers, "build/%u", name);
  cl_program asked = program && message_has(answers, "executable") ? program->executable : handle;
  cl_int status = ours.value ? answer((Query){capacity, value, size}, ours.value, ours.size)
                             : driver.clGetProgramBuildInfo(asked ? asked : handle, device, name,
                                                            capacity, value, size);
  unlock_programs();
  return status;
}

void intercept_programs(Functions *table) {
  table->clGetProgramInfo = get_program_info;
  table->clGetProgramBuildInfo = get_build_info;
  table->clReleaseProgram = release_program;
}
