// A read_only image is a texture.
//
// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: T in float int uint
#include "geometry.h"
#include "ptx.h"
#include "texel.h"

// In one dimension, integer coordinates select the hardware's access to buffers.
#if IS(SHAPE, image1d)
#define INDEX float
#else
#define INDEX int
#endif

#define TEX(coordinate) \
  "tex." GEOMETRY ".v4." PTX_TYPE(T) "." PTX_TYPE(coordinate) " {%0, %1, %2, %3}, "
#define RESULTS \
  "=" PTX_REGISTER(T)(x), "=" PTX_REGISTER(T)(y), "=" PTX_REGISTER(T)(z), "=" PTX_REGISTER(T)(w)

#define DEFINE_SAMPLE(given, coordinate)                                                       \
  OVERLOADED T4 JOIN(__clj_sample_, T)(read_only IMAGE image, sampler_t sampler, given where) { \
    JOIN(coordinate, 4) at = JOIN3(convert_, coordinate, 4)(where);                            \
    T x, y, z, w;                                                                              \
    __asm(TEX(coordinate) "[%4, %[sampler], " POSITION "];"                                    \
          : RESULTS                                                                            \
          : "l"(image_object(image)), AT(PTX_REGISTER(coordinate)),                            \
            [sampler] "l"(__clj_sampler_object(sampler)));                                     \
    return (T4)(x, y, z, w);                                                                   \
  }
DEFINE_SAMPLE(int4, INDEX)
DEFINE_SAMPLE(float4, float)

ALWAYS_INLINE T4 FOR_SHAPE(__clj_load_, T)(Descriptor image, int4 where) {
  if (IS_ADDRESS) {
    uint index = min((uint)where.x, image.extent.x - 1u);
    return AS(T4, __clj_unpack_texel((global void *)image.object, index, image.format));
  }
  JOIN(INDEX, 4) at = JOIN3(convert_, INDEX, 4)(where);
  T x, y, z, w;
  __asm(TEX(INDEX) "[%4, " POSITION "];"
        : RESULTS
        : "l"(image.object), AT(PTX_REGISTER(INDEX)));
  return (T4)(x, y, z, w);
}
