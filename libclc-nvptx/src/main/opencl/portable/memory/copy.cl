// FOR-EACH: TO in local global
//
// Neighbouring work-items move neighbouring units, and the units are as wide as alignment allows.
#include "copy.h"
#include "work_group.h"

#if IS(TO, local)
#define FROM global
#define MOVE(to, from, packed, spread) __clj_copy_in(to + packed, from + spread)
#else
#define FROM local
#define MOVE(to, from, packed, spread) to[spread] = from[packed]
#endif

#define DEFINE_COPY(unit)                                                                          \
  static void copy_##unit(TO unit *to, const FROM unit *from, uint units, uint units_per_element, \
                          size_t stride) {                                                         \
    for (uint i = linear_local_id(); i < units; i += linear_local_size()) {                        \
      size_t spread = (i - i % units_per_element) * stride + i % units_per_element;                \
      MOVE(to, from, i, spread);                                                                   \
    }                                                                                              \
  }
DEFINE_COPY(uchar)
DEFINE_COPY(ushort)
DEFINE_COPY(uint)
DEFINE_COPY(uint2)
DEFINE_COPY(uint4)

// Callers pass a constant size, which leaves one or two of the loops.
OVERLOADED ALWAYS_INLINE void __clj_copy(TO void *to, const FROM void *from, uint size, uint count,
                                         size_t stride) {
  uint bytes = size * count;
  uint misalignment = (uint)(size_t)to | (uint)(size_t)from | bytes;
  if (size >= sizeof(uint4)) {
    copy_uint4(to, from, bytes / sizeof(uint4), size / sizeof(uint4), stride);
  } else if (stride == 1 && misalignment % sizeof(uint4) == 0) {
    copy_uint4(to, from, bytes / sizeof(uint4), 1, 1);
  } else if (size == sizeof(uint2)) {
    copy_uint2(to, from, count, 1, stride);
  } else if (size == sizeof(uint)) {
    copy_uint(to, from, count, 1, stride);
  } else if (size == sizeof(ushort)) {
    copy_ushort(to, from, count, 1, stride);
  } else {
    copy_uchar(to, from, count, 1, stride);
  }
}

#if IS(TO, local)
void wait_group_events(int count, event_t *events) {
  __clj_finish_copies(count, events);
  __clj_barrier();
}
#endif
