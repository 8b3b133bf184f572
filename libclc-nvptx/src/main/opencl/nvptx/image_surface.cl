// An image that a kernel may write is a surface.
//
// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: T in float int uint
// FOR-EACH: ACCESS in write_only read_write
#include "geometry.h"
#include "texel.h"

// A write outside the image is dropped.
OVERLOADED void __clj_store(ACCESS IMAGE image, int4 at, T4 texel) {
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

#if IS(ACCESS, read_write)
// Sets as many of x, y, z and w as `registers` names. Being volatile, it stays in order with stores.
#define LOAD_BYTES(form, registers)                                                            \
  __asm volatile("suld.b." SURFACE_GEOMETRY form ".zero " registers ", [%4, " POSITION "];"    \
                 : "=r"(x), "=r"(y), "=r"(z), "=r"(w)                                          \
                 : "l"(image_object(image)), AT("r"))

// PTX has no load from a surface that converts. This one takes x in bytes, and gives bytes.
OVERLOADED T4 JOIN(__clj_reload_, T)(read_write IMAGE image, int4 at) {
  if (IS_ADDRESS) {
    return FOR_SHAPE(__clj_load_, T)(DESCRIBE(image), at);
  }
  int2 format = __clj_format_of(image);
  uint bytes = channel_count(format.x) * channel_bytes(format.y);
  at.x = (uint)at.x * bytes;
  uint x, y, z, w;
  uint4 stored = 0;
  if (bytes == 16) {
    LOAD_BYTES(".v4.b32", "{%0, %1, %2, %3}");
    stored = (uint4)(x, y, z, w);
  } else if (bytes == 8) {
    LOAD_BYTES(".v2.b32", "{%0, %1}");
    stored.xy = (uint2)(x, y);
  } else {
    if (bytes == 4) {
      LOAD_BYTES(".b32", "{%0}");
    } else if (bytes == 2) {
      LOAD_BYTES(".b16", "{%0}");
    } else {
      LOAD_BYTES(".b8", "{%0}");
    }
    stored.x = x;
  }
  return AS(T4, T_IS_FLOAT ? decode_texel(stored, format.y) : extend_channels(stored, format.y));
}
#endif
