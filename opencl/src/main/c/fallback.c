/* Hands a step that clj-ptx could not do to NVIDIA's compiler. */
#include <stdlib.h>

#include "build.h"

typedef struct {
  cl_uint count;
  cl_program *items;
} Programs;

static void append(Programs *programs, cl_program program) {
  cl_program *items = allocate(programs->count + 1, sizeof(cl_program));
  for (cl_uint i = 0; i < programs->count; i++) items[i] = programs->items[i];
  free(programs->items);
  items[programs->count] = program;
  *programs = (Programs){programs->count + 1, items};
}

static void release_all(Programs programs) {
  for (cl_uint i = 0; i < programs.count; i++) driver.clReleaseProgram(programs.items[i]);
  free(programs.items);
}

static cl_program from_source(cl_context context, const char *source) {
  return driver.clCreateProgramWithSource(context, 1, &source, NULL, NULL);
}

/* NVIDIA's linker cannot read our objects, so each unit of an archive holds its source too. */
static cl_int compile_unit(const Build *build, Message unit, Programs *objects, Message *outcome) {
  cl_context context = context_of(build->handle);
  Programs headers = {0};
  const char **names = allocate(unit.size / sizeof "header-name", sizeof(char *));
  for (Field field = {0}; message_next(unit, &field);) {
    if (field_is(field, "header-name")) names[headers.count] = field.value;
    if (field_is(field, "header")) append(&headers, from_source(context, field.value));
  }
  cl_program object = from_source(context, message_find(unit, "source").value);
  cl_int status = driver.clCompileProgram(object, build->devices.count, build->devices.ids,
                                          message_find(unit, "options").value, headers.count,
                                          headers.items, headers.count ? names : NULL, NULL, NULL);
  if (status != CL_SUCCESS) add_log(outcome, object, build->devices.ids[0]);
  append(objects, object);
  release_all(headers);
  free(names);
  return status;
}

static cl_int gather_objects(const Build *build, Programs *objects, Message *outcome) {
  for (cl_uint i = 0; i < build->input_count; i++) {
    Field archive = object_of(build->inputs[i], build->devices.ids[0]);
    if (!archive.value) {
      driver.clRetainProgram(build->inputs[i]);
      append(objects, build->inputs[i]);
    }
    for (Field unit = {0}; message_next(field_as_message(archive), &unit);) {
      if (field_is(unit, "unit") &&
          compile_unit(build, field_as_message(unit), objects, outcome) != CL_SUCCESS) {
        return CL_LINK_PROGRAM_FAILURE;
      }
    }
  }
  return CL_SUCCESS;
}

static cl_int link_instead(Build *build, Message *outcome) {
  Programs objects = {0};
  cl_program linked = NULL;
  cl_int status = gather_objects(build, &objects, outcome);
  if (status == CL_SUCCESS) {
    linked = driver.clLinkProgram(context_of(build->handle), build->devices.count,
                                  build->devices.ids, build->options, objects.count, objects.items,
                                  NULL, NULL, &status);
    add_log(outcome, linked, build->devices.ids[0]);
  }
  release_all(objects);
  if (status == CL_SUCCESS) {
    release_program(build->handle);
    build->handle = linked;
  } else if (linked) {
    driver.clReleaseProgram(linked);
  }
  return status;
}

/* The program becomes the driver's alone, so it must also build for the devices that had ours. */
static cl_int hand_over(const Build *build) {
  Program *program = find_program(build->handle);
  if (!program) return CL_SUCCESS;
  cl_int status = CL_SUCCESS;
  for (cl_uint i = 0; i < build->devices.count; i++) {
    message_free(answers_on(program, build->devices.ids[i]));
  }
  for (cl_uint i = 0; i < program->devices.count && status == CL_SUCCESS; i++) {
    if (!message_has(program->answers[i], "executable")) continue;
    Field options = message_find(program->answers[i], "build/%u", CL_PROGRAM_BUILD_OPTIONS);
    status = driver.clBuildProgram(build->handle, 1, &program->devices.ids[i], options.value, NULL,
                                   NULL);
  }
  forget_program(program);
  return status;
}

cl_int fall_back(Build *build, Message *outcome) {
  if (build->step == LINK) return link_instead(build, outcome);
  /* The host holds the handle of a restored object, which the driver cannot build. */
  if (build->step == BUILD && build->input_count) return CL_BUILD_PROGRAM_FAILURE;
  Devices devices = build->devices;
  cl_int status = build->step == BUILD
                      ? driver.clBuildProgram(build->handle, devices.count, devices.ids,
                                              build->options, NULL, NULL)
                      : driver.clCompileProgram(build->handle, devices.count, devices.ids,
                                                build->options, build->input_count, build->inputs,
                                                build->header_names, NULL, NULL);
  add_log(outcome, build->handle, devices.ids[0]);
  return status == CL_SUCCESS ? hand_over(build) : status;
}
