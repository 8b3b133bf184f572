// The CPU device keeps an image as rows of pixels, and its object is their address.
//
// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: T in float int uint
#include "image.h"
#include "texel.h"

#if IS(T, float)
#define DEFINE_QUERIES(access)                                                            \
  OVERLOADED int2 __clj_format_of(access IMAGE image) { return described_format(image); } \
  OVERLOADED int4 __clj_extent_of(access IMAGE image) { return described_extent(image); }
DEFINE_QUERIES(read_only)
DEFINE_QUERIES(write_only)
DEFINE_QUERIES(read_write)

#if IS(SHAPE, image2d)
// The check of indices watches its calls.
NOINLINE void __clj_undefined_position(int x, int y, int z) {}
#endif

// A position outside the image gives the index after its last pixel, so the access is reported.
static size_t index_of(int4 at, int4 extent) {
  if (any(as_uint3(at.xyz) >= as_uint3(extent.xyz))) {
    at = (int4)(0, 0, extent.z, 0);
  }
  return ((size_t)at.z * extent.y + at.y) * extent.x + at.x;
}
#endif

ALWAYS_INLINE T4 FOR_SHAPE(__clj_load_, T)(Descriptor image, int4 at) {
  size_t index = index_of(at, image.extent);
  return AS(T4, __clj_unpack_texel((global void *)image.object, index, image.format));
}

OVERLOADED T4 JOIN(__clj_reload_, T)(read_write IMAGE image, int4 at) {
  return FOR_SHAPE(__clj_load_, T)(DESCRIBE(image), at);
}

#define DEFINE_STORE(access)                                                             \
  OVERLOADED void __clj_store(access IMAGE image, int4 at, T4 texel) {                   \
    size_t index = index_of(at, described_extent(image));                                \
    __clj_pack_texel((global void *)image_object(image), index, described_format(image), \
                     as_uint4(texel));                                                   \
  }
DEFINE_STORE(write_only)
DEFINE_STORE(read_write)
