// FOR-EACH: TO in local global
//
// The copies of cl_khr_extended_async_copies. The work-group is laid over the lines as a rectangle
// of work-items, in units as wide as the alignment allows.
#include "copy.h"
#include "work_group.h"

#if IS(TO, local)
#define FROM global
#define MOVE(to, from) __clj_copy_in(to, from)
#else
#define FROM local
#define MOVE(to, from) *(to) = *(from)
#endif

// Both loops count alike in all work-items, so that they unroll when the sizes are known.
#define DEFINE_COPY(unit)                                                                        \
  static void copy_##unit(TO uchar *to, const FROM uchar *from, uint bytes, uint lines,          \
                          size_t to_pitch, size_t from_pitch) {                                  \
    uint units = bytes / sizeof(unit);                                                           \
    uint width = units < linear_local_size() ? units : linear_local_size();                      \
    uint height = linear_local_size() / width;                                                   \
    uint x = linear_local_id() % width;                                                          \
    uint y = linear_local_id() / width;                                                          \
    to += y * to_pitch + x * sizeof(unit);                                                       \
    from += y * from_pitch + x * sizeof(unit);                                                   \
    for (uint top = 0; top < lines; top += height) {                                             \
      for (uint left = 0; left < units; left += width) {                                         \
        if (y < height && y < lines - top && x < units - left) {                                 \
          MOVE((TO unit *)to + left, (const FROM unit *)from + left);                            \
        }                                                                                        \
      }                                                                                          \
      to += height * to_pitch;                                                                   \
      from += height * from_pitch;                                                               \
    }                                                                                            \
  }
DEFINE_COPY(uchar)
DEFINE_COPY(ushort)
DEFINE_COPY(uint)
DEFINE_COPY(uint4)

ALWAYS_INLINE event_t async_work_group_copy_2D2D(TO void *to, size_t to_offset,
                                                 const FROM void *from, size_t from_offset,
                                                 size_t size, size_t line_length, size_t lines,
                                                 size_t from_line, size_t to_line, event_t event) {
  TO uchar *target = (TO uchar *)to + to_offset * size;
  const FROM uchar *source = (const FROM uchar *)from + from_offset * size;
  uint bytes = line_length * size;
  size_t to_pitch = to_line * size;
  size_t from_pitch = from_line * size;
  uint misalignment = (size_t)target | (size_t)source | bytes | to_pitch | from_pitch;
  if (bytes == 0) {
    return event;
  } else if (misalignment % sizeof(uint4) == 0) {
    copy_uint4(target, source, bytes, lines, to_pitch, from_pitch);
  } else if (misalignment % sizeof(uint) == 0) {
    copy_uint(target, source, bytes, lines, to_pitch, from_pitch);
  } else if (misalignment % sizeof(ushort) == 0) {
    copy_ushort(target, source, bytes, lines, to_pitch, from_pitch);
  } else {
    copy_uchar(target, source, bytes, lines, to_pitch, from_pitch);
  }
  return event;
}

event_t async_work_group_copy_3D3D(TO void *to, size_t to_offset, const FROM void *from,
                                   size_t from_offset, size_t size, size_t line_length,
                                   size_t lines, size_t planes, size_t from_line, size_t from_plane,
                                   size_t to_line, size_t to_plane, event_t event) {
  for (size_t plane = 0; plane < planes; plane++) {
    async_work_group_copy_2D2D(to, to_offset + plane * to_plane, from,
                               from_offset + plane * from_plane, size, line_length, lines,
                               from_line, to_line, event);
  }
  return event;
}
