// FOR-EACH: SHAPE in image1d image1d_buffer image1d_array image2d image2d_array image3d image2d_depth image2d_array_depth
// FOR-EACH: T in float int uint
// FOR-EACH: ACCESS in write_only read_write
#include "image.h"
#include "texel.h"

#if IS(ACCESS, write_only)
static OVERLOADED T4 texel_of(T4 color, int order) {
  uint alpha_first = SET_OF(CLK_A) | SET_OF(CLK_ARGB);
  if (IS_DEPTH || LIKELY(!IS_AMONG(alpha_first | SET_OF(CLK_RA) | SET_OF(CLK_BGRA), order))) {
    return color;
  }
  return IS_AMONG(alpha_first, order) ? color.wxyz : order == CLK_RA ? color.xwzy : color.zyxw;
}
#endif

#if HAS_ACCESSES
void FOR_T(write_image)(ACCESS IMAGE image, COORDINATES(int) at, COLOR color) {
  __clj_store(image, WIDEN(int, at), texel_of((T4)color, __clj_format_of(image).x));
}
#endif

#if HAS_HALF_ACCESSES
void write_imageh(ACCESS IMAGE image, COORDINATES(int) at, half4 color) {
  write_imagef(image, at, convert_float4(color));
}
#endif
