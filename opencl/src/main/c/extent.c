#include "extent.h"

#include <stdatomic.h>

enum { REMEMBERED = 61, UNALIGNED = 1 };

static const Extent UNKNOWN = {ANYWHERE, NULL, UNALIGNED, 0};

static _Atomic uint64_t epoch;

/* A host sets the same few buffers again and again, and asking the driver takes several calls. */
static _Thread_local struct Remembered {
  cl_mem memory;
  uint64_t epoch;
  Extent extent;
} remembered[REMEMBERED];

#define ASK(memory, name, result) \
  (!driver.clGetMemObjectInfo(memory, name, sizeof(__typeof__(result)), &(result), NULL))

/* Two such objects may stand for the same memory of another API's. */
static bool is_imported(cl_mem memory) {
  size_t properties = 0;
  cl_gl_object_type type = 0;
  cl_GLuint name = 0;
  driver.clGetMemObjectInfo(memory, CL_MEM_PROPERTIES, 0, NULL, &properties);
  return properties > sizeof(cl_mem_properties) ||
         driver.clGetGLObjectInfo(memory, &type, &name) == CL_SUCCESS;
}

static Extent find_extent(cl_mem memory) {
  cl_mem_object_type type = 0;
  cl_mem_flags flags = 0;
  cl_mem parent = NULL;
  size_t offset = 0;
  size_t size = 0;
  uintptr_t host = 0;
  if (!ASK(memory, CL_MEM_TYPE, type) || !ASK(memory, CL_MEM_FLAGS, flags) ||
      !ASK(memory, CL_MEM_SIZE, size) || !ASK(memory, CL_MEM_OFFSET, offset) ||
      !ASK(memory, CL_MEM_ASSOCIATED_MEMOBJECT, parent) || !ASK(memory, CL_MEM_HOST_PTR, host)) {
    return UNKNOWN;
  }
  bool is_buffer = type == CL_MEM_OBJECT_BUFFER; /* An image's size leaves out its pitches. */
  if (parent) {
    Extent whole = find_extent(parent);
    uintptr_t begin = whole.begin + offset;
    return is_buffer ? (Extent){whole.place, whole.allocation, begin, begin + size} : whole;
  }
  if (flags & CL_MEM_USE_HOST_PTR) {
    return (Extent){IN_HOST_MEMORY, NULL, host, is_buffer ? host + size : UINTPTR_MAX};
  }
  return is_imported(memory) ? UNKNOWN : (Extent){IN_ALLOCATION, memory, 0, size};
}

Extent extent_of(cl_mem memory) {
  if (!memory) return (Extent){0};
  struct Remembered *known = &remembered[(uintptr_t)memory % REMEMBERED];
  uint64_t now = epoch;
  if (known->memory != memory || known->epoch != now) {
    *known = (struct Remembered){memory, now, find_extent(memory)};
  }
  return known->extent;
}

Extent extent_of_shared(const void *pointer) {
  return (Extent){pointer ? ANYWHERE : NOWHERE, NULL, (uintptr_t)pointer, 0};
}

bool may_overlap(const Extent *one, const Extent *other) {
  if (one->place == NOWHERE || other->place == NOWHERE) return false;
  if (one->place == ANYWHERE || other->place == ANYWHERE) return true;
  return one->allocation == other->allocation && one->begin < other->end && other->begin < one->end;
}

void forget_extents(void) { epoch++; }
