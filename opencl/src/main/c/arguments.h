/* Follows the arguments of the kernels that may have variants. */
#pragma once

#include "extent.h"
#include "sites.h"

typedef struct {
  Stamp stamp;    /* It is all zeros while we cannot repeat the setting. */
  bool is_shared; /* The pointer is one to shared virtual memory, and no handle. */
  const void *pointer;
  Extent extent;
} Argument;

typedef struct {
  cl_kernel handle;
  unsigned references;
  uint64_t serial;
  uint64_t settings;
  cl_program program;
  const Site *layout;
  Site **sites;         /* Those of all devices, up to a NULL. */
  size_t unknown_count; /* The arguments with no stamp, and whatever else we cannot repeat. */
  Argument *arguments;
  uint64_t *words; /* Those of the range are left to each launch. */
} Kernel;

/* Returns NULL if the kernel can have no variants. The caller has locked the sites. */
Kernel *find_kernel(cl_kernel handle);

/* Gives a variant the arguments that it lacks. */
cl_int pass_arguments(const Kernel *kernel, Code *code);
