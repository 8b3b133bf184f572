// The conversions of the specification's "Conversion Rules", for images in plain memory.
#include "texel.h"

#define CHANNEL(type) ((global type *)pixels)[at]

static void pack_channel(global void *pixels, size_t at, int type, uint value) {
  switch (type) {
    case CLK_SNORM_INT8:
    case CLK_SIGNED_INT8:
      CHANNEL(char) = convert_char_sat(as_int(value));
      break;
    case CLK_SNORM_INT16:
    case CLK_SIGNED_INT16:
      CHANNEL(short) = convert_short_sat(as_int(value));
      break;
    case CLK_UNORM_INT8:
    case CLK_UNSIGNED_INT8:
      CHANNEL(uchar) = convert_uchar_sat(value);
      break;
    case CLK_UNORM_INT16:
    case CLK_UNSIGNED_INT16:
      CHANNEL(ushort) = convert_ushort_sat(value);
      break;
    case CLK_HALF_FLOAT:
      vstore_half_rtz(as_float(value), at, (global half *)pixels);  // as a surface rounds
      break;
    default:
      CHANNEL(uint) = value;
  }
}

// Reads channel by channel, as the pixels may be aligned no further.
NOINLINE uint4 __clj_unpack_texel(const global void *pixels, size_t index, int2 format) {
  uint count = channel_count(format.x);
  uint bytes = channel_bytes(format.y);
  uint4 stored = 0;
  for (uint i = 0; i < count; i++) {
    size_t at = index * count + i;
    uint channel = bytes == 1 ? CHANNEL(uchar) : bytes == 2 ? CHANNEL(ushort) : CHANNEL(uint);
    stored[i * bytes / 4] |= channel << (8 * (i * bytes % 4));
  }
  return decode_texel(stored, format.y);
}

NOINLINE void __clj_pack_texel(global void *pixels, size_t index, int2 format, uint4 texel) {
  uint count = channel_count(format.x);
  uint4 values = quantize(as_float4(texel), format.y);
  for (uint i = 0; i < count; i++) {
    pack_channel(pixels, index * count + i, format.y, values[i]);
  }
}
