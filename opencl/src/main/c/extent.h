/* The memory that an argument gives a kernel. */
#pragma once

#include <stdint.h>

#include "library.h"

typedef struct {
  enum { NOWHERE, IN_ALLOCATION, IN_HOST_MEMORY, ANYWHERE } place;
  cl_mem allocation;
  uintptr_t begin; /* In an allocation, the offset; else the address, if that is known. */
  uintptr_t end;
} Extent;

/* That of a buffer or an image, or of a null pointer. */
Extent extent_of(cl_mem memory);

Extent extent_of_shared(const void *pointer);

bool may_overlap(const Extent *one, const Extent *other);

/* To be called before a memory object is released, as its handle may be used again. */
void forget_extents(void);
