// The CPU device keeps an image as rows of pixels, and its object is their address.
//
// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d
// FOR-EACH: T in float int uint
#include "image.h"
#include "texel.h"

#if IS(T, float)
OVERLOADED int2 __clj_format_of(read_only IMAGE image) { return described_format(image); }
OVERLOADED int2 __clj_format_of(write_only IMAGE image) { return described_format(image); }
OVERLOADED int4 __clj_extent_of(read_only IMAGE image) { return described_extent(image); }
OVERLOADED int4 __clj_extent_of(write_only IMAGE image) { return described_extent(image); }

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

OVERLOADED void __clj_store(write_only IMAGE image, int4 at, T4 texel) {
  size_t index = index_of(at, described_extent(image));
  __clj_pack_texel((global void *)image_object(image), index, described_format(image), as_uint4(texel));
}
