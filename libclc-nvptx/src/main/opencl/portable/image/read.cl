// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: T in float int uint
#include "sampling.h"

#define LOAD FOR_SHAPE(__clj_load_, T)
#define SAMPLE JOIN(__clj_sample_, T)
#define RELOAD JOIN(__clj_reload_, T)
#define PICK JOIN(pick_, T)
#define APPLY_SAMPLER FOR_SHAPE(__clj_apply_sampler_, T)

#if HAS_ACCESSES

// Selects rather than branches, so that neighbouring reads overlap and unused lanes cost nothing.
static OVERLOADED T4 color_of(T4 texel, int order) {
  if (IS_DEPTH) {
    return texel;
  }
  bool is_gray = order == CLK_INTENSITY || order == CLK_LUMINANCE;
  bool has_alpha_first = order == CLK_A || order == CLK_ARGB || order == CLK_INTENSITY;
  bool has_alpha_last = order == CLK_RGBA || order == CLK_BGRA;
  T zero = 0;
  T4 color;
  color.x = order == CLK_BGRA   ? texel.z
            : order == CLK_ARGB ? texel.y
            : order == CLK_A    ? zero
                                : texel.x;
  color.y = has_alpha_last || order == CLK_RG ? texel.y
            : order == CLK_ARGB               ? texel.z
            : is_gray                         ? texel.x
                                              : zero;
  color.z = order == CLK_RGBA              ? texel.z
            : order == CLK_ARGB            ? texel.w
            : is_gray || order == CLK_BGRA ? texel.x
                                           : zero;
  color.w = has_alpha_last ? texel.w : has_alpha_first ? texel.x : order == CLK_RA ? texel.y : 1;
  return color;
}

COLOR FOR_T(read_image)(read_only IMAGE image, COORDINATES(int) coordinates) {
  int4 at = WIDEN(int, coordinates);
  at = in_layer(at, at);
  if (DRIVER_OWNS_IMAGES) {
    return AS_COLOR(SAMPLE(image, CLK_ADDRESS_NONE | CLK_FILTER_NEAREST, at));
  }
  return AS_COLOR(color_of(LOAD(DESCRIBE(image), at), described_format(image).x));
}

COLOR FOR_T(read_image)(read_write IMAGE image, COORDINATES(int) coordinates) {
  int4 at = WIDEN(int, coordinates);
  return AS_COLOR(color_of(RELOAD(image, in_layer(at, at)), __clj_format_of(image).x));
}

#if HAS_HALF_ACCESSES
half4 read_imageh(read_only IMAGE image, COORDINATES(int) at) {
  return convert_half4(read_imagef(image, at));
}

half4 read_imageh(read_write IMAGE image, COORDINATES(int) at) {
  return convert_half4(read_imagef(image, at));
}
#endif

#if !IS(SHAPE, image1d_buffer)

// A texel of zeros has the border's colour in every channel order.
static T4 PICK(Descriptor image, uint sampler, int4 at) {
  T4 texel = LOAD(image, bring_inside(at, sampler, image.extent));
  return is_border(at, sampler, image.extent) ? (T4)0 : texel;
}

// The code for all modes is large. So it has functions of its own, which must be inlined only where
// they are given the bits of a constant sampler; see link's ImageDescriptors.
OVERLOADED T4 APPLY_SAMPLER(Descriptor image, uint sampler, int4 at) {
  // Integer coordinates are never normalised or filtered.
  return color_of(PICK(image, sampler & ADDRESS_MODES, at), image.format.x);
}

COLOR FOR_T(read_image)(read_only IMAGE image, sampler_t sampler, COORDINATES(int) coordinates) {
  int4 at = WIDEN(int, coordinates);
  at = in_layer(at, at);
  if (DRIVER_OWNS_IMAGES) {
    return AS_COLOR(SAMPLE(image, sampler, at));
  }
  if (ON_CPU_DEVICE) {
    check_position(at, __clj_sampler_bits(sampler), described_extent(image));
  }
  return AS_COLOR(APPLY_SAMPLER(DESCRIBE(image), __clj_sampler_bits(sampler), at));
}

#if IS(T, float)
static float4 interpolate(Descriptor image, uint sampler, float4 at, int4 layer) {
  // Beyond these bounds only the border or the edge is left, and an index could overflow.
  float4 centered = clamp(at - 0.5f, (float4)-1.0f, convert_float4(image.extent));
  float4 fraction = centered - floor(centered);
  int4 first = in_layer(convert_int4_rtn(centered), layer);
  float4 sum = 0;
#pragma unroll
  for (int corner = 0; corner < 1 << AXES; corner++) {
    int4 step = ((int4)corner >> (int4)(0, 1, 2, 3)) & 1;
    float weight = 1;
    for (int i = 0; i < AXES; i++) {
      weight *= step[i] ? fraction[i] : 1 - fraction[i];
    }
    sum = mad(PICK(image, sampler, first + step), (float4)weight, sum);
  }
  return sum;
}
#endif

OVERLOADED T4 APPLY_SAMPLER(Descriptor image, uint sampler, float4 at, int4 layer) {
  int order = image.format.x;
  at = unnormalize(at, sampler, image.extent);
#if IS(T, float)
  if (sampler & CLK_FILTER_LINEAR) {
    return color_of(interpolate(image, sampler, at, layer), order);
  }
#endif
  return color_of(PICK(image, sampler, in_layer(convert_int4_sat_rtn(at), layer)), order);
}

COLOR FOR_T(read_image)(read_only IMAGE image, sampler_t sampler, COORDINATES(float) coordinates) {
  float4 at = WIDEN(float, coordinates);
  int4 layer = in_layer(0, convert_int4_sat_rte(at));
  if (DRIVER_OWNS_IMAGES) {
    if (IS_ARRAY) {
      at[AXES] = as_float(layer[AXES]);
    }
    return AS_COLOR(SAMPLE(image, sampler, at));
  }
  if (ON_CPU_DEVICE) {
    uint bits = __clj_sampler_bits(sampler);
    int4 extent = described_extent(image);
    int4 pixel = convert_int4_sat_rtn(unnormalize(at, bits, extent));
    check_position(in_layer(pixel, layer), bits, extent);
  }
  return AS_COLOR(APPLY_SAMPLER(DESCRIBE(image), __clj_sampler_bits(sampler), at, layer));
}

#if HAS_HALF_ACCESSES
half4 read_imageh(read_only IMAGE image, sampler_t sampler, COORDINATES(int) at) {
  return convert_half4(read_imagef(image, sampler, at));
}

half4 read_imageh(read_only IMAGE image, sampler_t sampler, COORDINATES(float) at) {
  return convert_half4(read_imagef(image, sampler, at));
}
#endif

#endif
#endif
