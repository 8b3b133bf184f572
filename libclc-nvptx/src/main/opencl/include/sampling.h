// The specification's "Image Addressing and Filtering", up to the choice of pixels. A constant
// sampler leaves only the code of its own modes.
#pragma once

#include "image.h"

#define ADDRESS_MODES \
  (CLK_ADDRESS_CLAMP_TO_EDGE | CLK_ADDRESS_CLAMP | CLK_ADDRESS_REPEAT | CLK_ADDRESS_MIRRORED_REPEAT)

// As in the hardware, only normalised coordinates can repeat.
static inline bool repeats(uint sampler, uint mode) {
  return (sampler & (ADDRESS_MODES | CLK_NORMALIZED_COORDS_TRUE)) ==
         (mode | CLK_NORMALIZED_COORDS_TRUE);
}

// `at`, in the layer of `layer` if the image is an array. A layer past the last one stands for that.
static inline int4 in_layer(int4 at, int4 layer) {
  if (IS_ARRAY) {
    at[AXES] = max(layer[AXES], 0);
  }
  return at;
}

// Converts coordinates to pixels. Repetition brings them into [0, extent].
static inline float4 unnormalize(float4 at, uint sampler, int4 extent) {
  if (repeats(sampler, CLK_ADDRESS_REPEAT)) {
    at -= floor(at);
  } else if (repeats(sampler, CLK_ADDRESS_MIRRORED_REPEAT)) {
    at = fabs(at - 2.0f * rint(0.5f * at));
  }
  return sampler & CLK_NORMALIZED_COORDS_TRUE ? at * convert_float4(extent) : at;
}

static inline bool is_outside(int4 at, int4 extent) {
  bool outside = false;
  for (int i = 0; i < AXES; i++) {
    outside |= (uint)at[i] >= (uint)extent[i];
  }
  return outside;
}

static inline bool is_border(int4 at, uint sampler, int4 extent) {
  return is_outside(at, extent) && (sampler & ADDRESS_MODES) == CLK_ADDRESS_CLAMP;
}

// Outside the image, CLK_ADDRESS_NONE gives undefined colours. The CPU device warns of that.
static inline void check_position(int4 at, uint sampler, int4 extent) {
  if ((sampler & ADDRESS_MODES) == CLK_ADDRESS_NONE && is_outside(at, extent)) {
    __clj_undefined_position(at.x, at.y, at.z);
  }
}

// The pixel of the image that stands for the one at `at`.
static inline int4 bring_inside(int4 at, uint sampler, int4 extent) {
  int4 inside = 0;
  for (int i = 0; i < AXES + IS_ARRAY; i++) {
    int index = at[i];
    if (i < AXES && repeats(sampler, CLK_ADDRESS_REPEAT)) {
      index = index < 0 ? extent[i] - 1 : index < extent[i] ? index : 0;
    }
    inside[i] = clamp(index, 0, extent[i] - 1);
  }
  return inside;
}
