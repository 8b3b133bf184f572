// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: ACCESS in read_only write_only read_write
#include "image.h"

#undef QUERY
#if IS(ACCESS, read_only)
#define QUERY "txq."
#else
#define QUERY "suq."
#endif

#define ASK(property, result) \
  __asm(QUERY property ".b32 %0, [%1];" : "=r"(result) : "l"(image_object(image)))

OVERLOADED int2 __clj_format_of(ACCESS IMAGE image) {
  if (!DRIVER_OWNS_IMAGES) {
    return described_format(image);
  }
  int order, type;
  ASK("channel_order", order);
  ASK("channel_data_type", type);
  return (int2)(order, type);
}

OVERLOADED int4 __clj_extent_of(ACCESS IMAGE image) {
  if (!DRIVER_OWNS_IMAGES) {
    return described_extent(image);
  }
  int sizes[3] = {1, 1, 1};
  ASK("width", sizes[0]);
  if (AXES > 1) {
    ASK("height", sizes[1]);
  }
  if (AXES > 2) {
    ASK("depth", sizes[2]);
  }
  if (IS_ARRAY) {
    ASK("array_size", sizes[AXES % 3]);
  }
  return (int4)(sizes[0], sizes[1], sizes[2], 0);
}
