// Images are textures for reading and surfaces for writing. CUDA has no surfaces in plain memory,
// so under its ABI an image1d_buffer_t is an address.
//
// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d
// FOR-EACH: T in float int uint
#include "image.h"
#include "ptx.h"
#include "texel.h"

// POSITION spells the operands that AT gives, from %5 on. PTX puts a layer, an integer, first.
#if IS(SHAPE, image1d) || IS(SHAPE, image1d_buffer)
#define GEOMETRY "1d"
#define POSITION "{%5}"
#define AT(kind) kind(at.x)
#elif IS(SHAPE, image1d_array)
#define GEOMETRY "a1d"
#define POSITION "{%5, %6}"
#define AT(kind) "r"(as_int(at.y)), kind(at.x)
#elif IS(SHAPE, image2d)
#define GEOMETRY "2d"
#define POSITION "{%5, %6}"
#define AT(kind) kind(at.x), kind(at.y)
#elif IS(SHAPE, image2d_array)
#define GEOMETRY "a2d"
#define POSITION "{%5, %6, %7, %7}"
#define AT(kind) "r"(as_int(at.z)), kind(at.x), kind(at.y)
#else
#define GEOMETRY "3d"
#define POSITION "{%5, %6, %7, %7}"
#define AT(kind) kind(at.x), kind(at.y), kind(at.z)
#endif

// In one dimension, integer coordinates select the hardware's access to buffers.
#if IS(SHAPE, image1d)
#define INDEX float
#else
#define INDEX int
#endif

#if IS(SHAPE, image1d_buffer)
#define SURFACE_GEOMETRY "1d_buffer"
#define IS_ADDRESS __clj_cuda_abi()
#else
#define SURFACE_GEOMETRY GEOMETRY
#define IS_ADDRESS false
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

// A write outside the image is dropped.
OVERLOADED void __clj_store(write_only IMAGE image, int4 at, T4 texel) {
  uint4 bits = as_uint4(texel);
  if (IS_ADDRESS) {
    if ((uint)at.x < (uint)described_extent(image).x) {
      __clj_pack_texel((global void *)image_object(image), at.x, described_format(image), bits);
    }
    return;
  }
#if IS(T, float)
  // To a CUDA surface, normalised channels are plain integers.
  if (__clj_cuda_abi()) {
    bits = quantize(texel, described_format(image).y);
  }
#endif
  __asm volatile("sust.p." SURFACE_GEOMETRY ".v4.b32.zero [%4, " POSITION "], {%0, %1, %2, %3};"
                 :
                 : "r"(bits.x), "r"(bits.y), "r"(bits.z), "r"(bits.w), "l"(image_object(image)),
                   AT("r"));
}
