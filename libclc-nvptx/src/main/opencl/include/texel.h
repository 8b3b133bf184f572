// Texels as they are stored. `format` is the channel order and type, and a lane of a texel holds the
// bits of a float, an int or a uint, as the type has it.
#pragma once

uint4 __clj_unpack_texel(const global void *pixels, size_t index, int2 format);
void __clj_pack_texel(global void *pixels, size_t index, int2 format, uint4 texel);

// A set of orders or types is tested in one step; comparisons would become a jump table. The low
// five bits tell the orders apart, and the types.
#define SET_OF(code) (1u << ((code) & 31))
#define IS_AMONG(set, code) (((set) & SET_OF(code)) != 0)

#define SNORM_TYPES (SET_OF(CLK_SNORM_INT8) | SET_OF(CLK_SNORM_INT16))
#define NORMALIZED_TYPES (SNORM_TYPES | SET_OF(CLK_UNORM_INT8) | SET_OF(CLK_UNORM_INT16))
#define SIGNED_TYPES (SNORM_TYPES | SET_OF(CLK_SIGNED_INT8) | SET_OF(CLK_SIGNED_INT16))
#define BYTE_TYPES                                                            \
  (SET_OF(CLK_SNORM_INT8) | SET_OF(CLK_UNORM_INT8) | SET_OF(CLK_SIGNED_INT8) | \
   SET_OF(CLK_UNSIGNED_INT8))
#define WORD_TYPES (SET_OF(CLK_SIGNED_INT32) | SET_OF(CLK_UNSIGNED_INT32) | SET_OF(CLK_FLOAT))

static inline uint channel_count(int order) {
  return IS_AMONG(SET_OF(CLK_RGBA) | SET_OF(CLK_BGRA) | SET_OF(CLK_ARGB), order) ? 4
         : IS_AMONG(SET_OF(CLK_RG) | SET_OF(CLK_RA), order)                      ? 2
                                                                                 : 1;
}

static inline uint channel_bytes(int type) {
  return IS_AMONG(WORD_TYPES, type) ? 4 : IS_AMONG(BYTE_TYPES, type) ? 1 : 2;
}

// The channels of a pixel, whose bytes open `stored`, each extended to 32 bits.
static inline uint4 extend_channels(uint4 stored, int type) {
  if (channel_bytes(type) == 4) {
    return stored;
  }
  bool is_signed = IS_AMONG(SIGNED_TYPES, type);
  if (channel_bytes(type) == 1) {
    return is_signed ? convert_uint4(as_char4(stored.x)) : convert_uint4(as_uchar4(stored.x));
  }
  return is_signed ? convert_uint4(as_short4(stored.xy)) : convert_uint4(as_ushort4(stored.xy));
}

// The integer that stands for 1 in a normalised type.
static inline int unit_of(int type) {
  return (channel_bytes(type) == 1 ? UCHAR_MAX : USHRT_MAX) >> IS_AMONG(SNORM_TYPES, type);
}

// The texel of a pixel whose bytes open `stored`.
static inline uint4 decode_texel(uint4 stored, int type) {
  if (type == CLK_HALF_FLOAT) {
    return as_uint4(convert_float4(as_half4(stored.xy)));
  }
  uint4 channels = extend_channels(stored, type);
  if (!IS_AMONG(NORMALIZED_TYPES, type)) {
    return channels;
  }
  // One correction by the remainder makes each quotient the correctly rounded one.
  float4 value = convert_float4(as_int4(channels));
  float4 unit = unit_of(type);
  float4 reciprocal = 1 / unit.x;
  float4 estimate = value * reciprocal;
  return as_uint4(fmax(fma(fma(-estimate, unit, value), reciprocal, estimate), -1.0f));
}

// The integers that a normalised channel type stores for a texel; for other types, its bits.
static inline uint4 quantize(float4 texel, int type) {
  if (!IS_AMONG(NORMALIZED_TYPES, type)) {
    return as_uint4(texel);
  }
  int unit = unit_of(type);
  int4 rounded = convert_int4_sat_rte(texel * (float)unit);
  return as_uint4(clamp(rounded, IS_AMONG(SNORM_TYPES, type) ? -unit - 1 : 0, unit));
}
