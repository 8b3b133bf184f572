/* One call that builds, compiles or links. The session decides, and this side carries it out. */
#pragma once

#include "program.h"

typedef enum { BUILD, COMPILE, LINK, RESTORE } Step;

typedef struct {
  Step step;
  cl_program handle; /* A link that NVIDIA's compiler takes over replaces it. */
  Devices devices;
  const char *options;
  cl_uint input_count;
  const cl_program *inputs; /* Headers to compile with, or objects to link. */
  const char **header_names;
} Build;

/* Sends a request, which holds the sources or objects, and returns the status for the host. */
cl_int carry_out(Build *build, Message request);

/* Has NVIDIA's compiler do the step. Adds its log to `outcome`. */
cl_int fall_back(Build *build, Message *outcome);

/* Returns our compiled object or library; a missing field if the program is none. */
Field object_of(cl_program handle, cl_device_id device);
