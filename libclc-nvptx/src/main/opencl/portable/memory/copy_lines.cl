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

// All sizes are in bytes.
static void copy_lines(TO uchar *to, const FROM uchar *from, uint bytes, uint lines,
                       size_t to_pitch, size_t from_pitch) {
  uint misalignment = (size_t)to | (size_t)from | bytes | to_pitch | from_pitch;
  if (bytes == 0) {
    return;
  } else if (misalignment % sizeof(uint4) == 0) {
    copy_uint4(to, from, bytes, lines, to_pitch, from_pitch);
  } else if (misalignment % sizeof(uint) == 0) {
    copy_uint(to, from, bytes, lines, to_pitch, from_pitch);
  } else if (misalignment % sizeof(ushort) == 0) {
    copy_ushort(to, from, bytes, lines, to_pitch, from_pitch);
  } else {
    copy_uchar(to, from, bytes, lines, to_pitch, from_pitch);
  }
}

ALWAYS_INLINE event_t async_work_group_copy_2D2D(TO void *to, size_t to_offset,
                                                 const FROM void *from, size_t from_offset,
                                                 size_t size, size_t line_length, size_t lines,
                                                 size_t from_line, size_t to_line, event_t event) {
  copy_lines((TO uchar *)to + to_offset * size, (const FROM uchar *)from + from_offset * size,
             line_length * size, lines, to_line * size, from_line * size);
  return EVENT_OF_COPY(TO, event);
}

ALWAYS_INLINE event_t async_work_group_copy_3D3D(TO void *to, size_t to_offset,
                                                 const FROM void *from, size_t from_offset,
                                                 size_t size, size_t line_length, size_t lines,
                                                 size_t planes, size_t from_line, size_t from_plane,
                                                 size_t to_line, size_t to_plane, event_t event) {
  for (size_t plane = 0; plane < planes; plane++) {
    copy_lines((TO uchar *)to + (to_offset + plane * to_plane) * size,
               (const FROM uchar *)from + (from_offset + plane * from_plane) * size,
               line_length * size, lines, to_line * size, from_line * size);
  }
  return EVENT_OF_COPY(TO, event);
}
