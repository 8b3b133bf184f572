// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: ACCESS in read_only write_only read_write
#include "image.h"

int get_image_width(ACCESS IMAGE image) { return __clj_extent_of(image).x; }
int get_image_channel_order(ACCESS IMAGE image) { return __clj_format_of(image).x; }
int get_image_channel_data_type(ACCESS IMAGE image) { return __clj_format_of(image).y; }

#if AXES > 1
int get_image_height(ACCESS IMAGE image) { return __clj_extent_of(image).y; }
#endif

#if AXES == 2
int2 get_image_dim(ACCESS IMAGE image) { return __clj_extent_of(image).xy; }
#elif AXES == 3
int get_image_depth(ACCESS IMAGE image) { return __clj_extent_of(image).z; }
int4 get_image_dim(ACCESS IMAGE image) { return (int4)(__clj_extent_of(image).xyz, 0); }
#endif

#if IS_ARRAY
size_t get_image_array_size(ACCESS IMAGE image) { return (uint)__clj_extent_of(image)[AXES]; }
#endif
