#include "build.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
  const char *name;
  cl_int failure;
} STEPS[] = {
    [BUILD] = {"build", CL_BUILD_PROGRAM_FAILURE},
    [COMPILE] = {"compile", CL_COMPILE_PROGRAM_FAILURE},
    [LINK] = {"link", CL_LINK_PROGRAM_FAILURE},
    [RESTORE] = {"restore", CL_INVALID_BINARY},
};

Field object_of(cl_program handle, cl_device_id device) {
  const Program *program = find_program(handle);
  const Message *answers = program ? answers_on(program, device) : NULL;
  return answers && !message_has(*answers, "executable") ? message_find(*answers, "binary")
                                                         : (Field){0};
}

/* Takes the order's answers, one for each device of the build, and loads the PTX in them. */
static cl_int adopt(const Build *build, Message order, Message *outcome) {
  lock_programs();
  Program *program = find_program(build->handle);
  if (!program) {
    Devices all = devices_of(build->handle);
    program = register_program(build->handle, all);
    free(all.ids);
  }
  cl_uint next = 0;
  for (Field field = {0}; message_next(order, &field) && next < build->devices.count;) {
    if (!field_is(field, "answers")) continue;
    Message *answers = answers_on(program, build->devices.ids[next++]);
    message_free(answers);
    *answers = message_copy(field_as_message(field));
  }
  unlock_programs();
  return load_executable(program, outcome);
}

/* Returns false if the session went away before it gave a status. */
static bool follow_orders(Build *build, int session, cl_int *status) {
  Message order = {0};
  while (message_receive(session, &order) && !message_says(order, "action", "return")) {
    Message outcome = {0};
    bool adopts = message_says(order, "action", "adopt");
    cl_int result = adopts ? adopt(build, order, &outcome) : fall_back(build, &outcome);
    message_add_number(&outcome, "status", result);
    message_send(session, outcome);
    message_free(&outcome);
  }
  bool returned = order.size > 0;
  *status = (cl_int)message_number(order, "status");
  message_free(&order);
  return returned;
}

static cl_int do_without_session(Build *build) {
  bool fails = message_has(duties, "strict") || build->step == RESTORE;
  fprintf(stderr, "clj-ptx: %s: the compile server has gone\n",
          fails ? "error: cannot build a program" : "NVIDIA's compiler builds a program");
  if (fails) return STEPS[build->step].failure;
  Message outcome = {0};
  cl_int status = fall_back(build, &outcome);
  message_free(&outcome);
  return status;
}

/* A folder that was deleted has no other name. */
static void add_directory(Message *request) {
  char link[sizeof "/proc/2147483647/cwd"];
  snprintf(link, sizeof link, "/proc/%d/cwd", getpid());
  char *directory = getcwd(NULL, 0);
  message_add_text(request, "directory", directory ? directory : link);
  free(directory);
}

cl_int carry_out(Build *build, Message request) {
  message_add_text(&request, "request", STEPS[build->step].name);
  add_directory(&request);
  message_add_text(&request, "options", build->options);
  for (cl_uint i = 0; i < build->devices.count; i++) add_device(&request, build->devices.ids[i]);
  int session = session_open(request);
  message_free(&request);
  cl_int status = CL_SUCCESS;
  bool served = session >= 0 && follow_orders(build, session, &status);
  if (session >= 0) close(session);
  return served ? status : do_without_session(build);
}
