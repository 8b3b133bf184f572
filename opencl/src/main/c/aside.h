/* Runs the driver's JIT in a context of our own, as it holds up all launches of the one that it runs
 * in. The driver's cache then makes it quick in the host's context. Only one thread uses this. */
#pragma once

#include "library.h"

/* Returns NULL if the driver refuses the PTX. */
cl_program build_from_ptx(cl_context context, cl_device_id device, Field ptx);

/* Returns whether building this PTX has become quick. */
bool compile_aside(cl_device_id device, Field ptx);

/* Whether the context exists. It takes up to half a gigabyte of the GPU's memory. */
bool has_side_context(void);

void release_side_context(void);
