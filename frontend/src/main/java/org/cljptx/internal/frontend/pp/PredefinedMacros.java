package org.cljptx.internal.frontend.pp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.options.MathOption;
import org.cljptx.internal.frontend.options.TargetMacro;

/** The macros of the OpenCL C specification, of NVIDIA's compiler, and of the target. */
final class PredefinedMacros {
  private static final String LANGUAGE =
      """
      __STDC__ 1
      __STDC_HOSTED__ 0
      __STDC_VERSION__ 199901L
      __OPENCL_VERSION__ 300
      CL_VERSION_1_0 100
      CL_VERSION_1_1 110
      CL_VERSION_1_2 120
      CL_VERSION_2_0 200
      CL_VERSION_3_0 300
      CL_VERSION_3_1 310
      __CLJ_PTX__ 1
      __IMAGE_SUPPORT__ 1
      NULL ((void*)0)
      MAX_WORK_DIM 3
      CLK_LOCAL_MEM_FENCE 0x01
      CLK_GLOBAL_MEM_FENCE 0x02
      """;

  private static final String SINCE_2_0 =
      """
      CLK_IMAGE_MEM_FENCE 0x04
      ATOMIC_FLAG_INIT 0
      """;

  private static final String TARGET =
      """
      __ENDIAN_LITTLE__ 1
      __LITTLE_ENDIAN__ 1
      __ORDER_LITTLE_ENDIAN__ 1234
      __ORDER_BIG_ENDIAN__ 4321
      __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
      __LP64__ 1
      __CHAR_BIT__ 8
      __SIZEOF_SHORT__ 2
      __SIZEOF_INT__ 4
      __SIZEOF_LONG__ 8
      __SIZEOF_LONG_LONG__ 16
      __SIZEOF_INT128__ 16
      __SIZEOF_FLOAT__ 4
      __SIZEOF_DOUBLE__ 8
      __SIZEOF_POINTER__ 8
      __SIZEOF_SIZE_T__ 8
      __SIZE_TYPE__ unsigned long
      __PTRDIFF_TYPE__ long
      __SCHAR_MAX__ 127
      __SHRT_MAX__ 32767
      __INT_MAX__ 2147483647
      __LONG_MAX__ 9223372036854775807L
      __LONG_LONG_MAX__ 170141183460469231731687303715884105727LL
      __FLT_DENORM_MIN__ 0x1.0p-149f
      __DBL_DENORM_MIN__ 0x1.0p-1074
      __ROUNDING_MODE__ rte
      FP_FAST_FMA 1
      FP_FAST_FMAF 1
      FP_FAST_FMA_HALF 1
      __CLJ_PTX_BFLOAT16__ 1
      """;

  /** Each row has a name of C's stdint.h, and its type without the sign. */
  private static final String INTEGER_TYPES =
      """
      INT8 char
      INT16 short
      INT32 int
      INT64 long
      INTPTR long
      INTMAX long
      """;

  private static final String INTEGER_LIMITS =
      """
      CHAR_BIT 8
      CHAR_MAX SCHAR_MAX
      CHAR_MIN SCHAR_MIN
      SCHAR_MAX 127
      SCHAR_MIN (-127 - 1)
      UCHAR_MAX 255
      SHRT_MAX 32767
      SHRT_MIN (-32767 - 1)
      USHRT_MAX 65535
      INT_MAX 2147483647
      INT_MIN (-2147483647 - 1)
      UINT_MAX 0xffffffff
      LONG_MAX 0x7fffffffffffffffL
      LONG_MIN (-0x7fffffffffffffffL - 1)
      ULONG_MAX 0xffffffffffffffffUL
      """;

  private static final String SPECIAL_FLOATS =
      """
      MAXFLOAT 0x1.fffffep127f
      INFINITY (__builtin_inff())
      HUGE_VALF (__builtin_inff())
      HUGE_VAL (__builtin_huge_val())
      NAN (__builtin_nanf(""))
      FP_ILOGB0 (-2147483647 - 1)
      FP_ILOGBNAN 2147483647
      """;

  /** Each row has the values for half, float and double. */
  private static final String FLOAT_LIMITS =
      """
      _RADIX 2 2 2
      _DIG 3 6 15
      _MANT_DIG 11 24 53
      _MAX_10_EXP +4 +38 +308
      _MAX_EXP +16 +128 +1024
      _MIN_10_EXP -4 -37 -307
      _MIN_EXP -13 -125 -1021
      _MAX 0x1.ffcp15h 0x1.fffffep127f 0x1.fffffffffffffp1023
      _MIN 0x1.0p-14h 0x1.0p-126f 0x1.0p-1022
      _EPSILON 0x1.0p-10h 0x1.0p-23f 0x1.0p-52
      """;

  /** Each also comes with the suffixes _F and _H. */
  private static final String MATHEMATICAL_CONSTANTS =
      """
      M_E 2.71828182845904523536
      M_LOG2E 1.44269504088896340736
      M_LOG10E 0.43429448190325182765
      M_LN2 0.69314718055994530942
      M_LN10 2.30258509299404568402
      M_PI 3.14159265358979323846
      M_PI_2 1.57079632679489661923
      M_PI_4 0.78539816339744830962
      M_1_PI 0.31830988618379067154
      M_2_PI 0.63661977236758134308
      M_2_SQRTPI 1.12837916709551257390
      M_SQRT2 1.41421356237309504880
      M_SQRT1_2 0.70710678118654752440
      """;

  private static final String SAMPLERS =
      """
      CLK_NORMALIZED_COORDS_FALSE 0
      CLK_NORMALIZED_COORDS_TRUE 1
      CLK_ADDRESS_NONE 0
      CLK_ADDRESS_CLAMP_TO_EDGE 2
      CLK_ADDRESS_CLAMP 4
      CLK_ADDRESS_REPEAT 6
      CLK_ADDRESS_MIRRORED_REPEAT 8
      CLK_FILTER_NEAREST 0x10
      CLK_FILTER_LINEAR 0x20
      """;

  // The host API numbers channel orders and channel types consecutively.
  private static final int FIRST_CHANNEL_ORDER = 0x10B0;
  private static final String CHANNEL_ORDERS =
      "R A RG RA RGB RGBA BGRA ARGB INTENSITY LUMINANCE Rx RGx RGBx DEPTH DEPTH_STENCIL"
          + " sRGB sRGBx sRGBA sBGRA ABGR";
  private static final int FIRST_CHANNEL_TYPE = 0x10D0;
  private static final String CHANNEL_TYPES =
      "SNORM_INT8 SNORM_INT16 UNORM_INT8 UNORM_INT16 UNORM_SHORT_565 UNORM_SHORT_555"
          + " UNORM_INT_101010 SIGNED_INT8 SIGNED_INT16 SIGNED_INT32 UNSIGNED_INT8 UNSIGNED_INT16"
          + " UNSIGNED_INT32 HALF_FLOAT FLOAT UNORM_INT24 UNORM_INT_101010_2";

  private static final String KERNEL_EXEC =
      "(X, typen) __kernel __attribute__((work_group_size_hint(X, 1, 1)))"
          + " __attribute__((vec_type_hint(typen)))";

  private final Map<String, String> macros = new HashMap<>(512);

  private PredefinedMacros() {}

  /** Returns, for each name, the text that follows it in its {@code #define}. */
  static Map<String, String> of(LanguageOptions language) {
    PredefinedMacros table = new PredefinedMacros();
    table.addFixed();
    table.addChosen(language);
    return table.macros;
  }

  private void addFixed() {
    for (String group : List.of(LANGUAGE, TARGET, INTEGER_LIMITS, SPECIAL_FLOATS, SAMPLERS)) {
      defineAll(group);
    }
    for (String row : FLOAT_LIMITS.split("\n", 0)) {
      String[] cells = row.split(" ", -1);
      define("HALF" + cells[0], cells[1]);
      define("FLT" + cells[0], cells[2]);
      define("DBL" + cells[0], cells[3]);
      define("__FLT" + cells[0] + "__", cells[2]);
      define("__DBL" + cells[0] + "__", cells[3]);
    }
    for (String row : INTEGER_TYPES.split("\n", 0)) {
      String[] cells = row.split(" ", -1);
      define("__" + cells[0] + "_TYPE__", "signed " + cells[1]);
      define("__U" + cells[0] + "_TYPE__", "unsigned " + cells[1]);
    }
    for (String row : MATHEMATICAL_CONSTANTS.split("\n", 0)) {
      String[] cells = row.split(" ", -1);
      define(cells[0], cells[1]);
      define(cells[0] + "_F", cells[1] + "f");
      define(cells[0] + "_H", cells[1] + "h");
    }
    enumerate(CHANNEL_ORDERS, FIRST_CHANNEL_ORDER);
    enumerate(CHANNEL_TYPES, FIRST_CHANNEL_TYPE);
    macros.put("kernel_exec", KERNEL_EXEC);
    macros.put("__kernel_exec", KERNEL_EXEC);
  }

  private void addChosen(LanguageOptions language) {
    String version = Integer.toString(language.version().number());
    define("__OPENCL_C_VERSION__", version);
    if (language.version().isAtLeast(LanguageVersion.CL_2_0)) {
      defineAll(SINCE_2_0);
      macros.put("ATOMIC_VAR_INIT", "(value) (value)");
    }
    if (language.purpose() == LanguageOptions.Purpose.GPU) {
      define("__NVPTX__", "1");
      define("__PTX__", "1");
      define("__NV_CL_C_VERSION", version);
    }
    for (Map.Entry<TargetMacro, Integer> macro : language.target().entrySet()) {
      define(macro.getKey().spelling(), macro.getValue().toString());
    }
    if (language.has(MathOption.FAST_RELAXED_MATH)) {
      define("__FAST_RELAXED_MATH__", "1");
    }
    define("__FINITE_MATH_ONLY__", language.has(MathOption.FINITE_MATH_ONLY) ? "1" : "0");
    for (Extension extension : Extension.values()) {
      if (language.hasMacroFor(extension)) {
        define(extension.macroName(), "1");
      }
    }
  }

  private void defineAll(String lines) {
    for (String line : lines.split("\n", 0)) {
      int blank = line.indexOf(' ');
      macros.put(line.substring(0, blank), line.substring(blank));
    }
  }

  private void enumerate(String names, int first) {
    int value = first;
    for (String name : names.split(" ", -1)) {
      define("CLK_" + name, "0x" + Integer.toHexString(value++));
    }
  }

  private void define(String name, String body) {
    macros.put(name, " " + body);
  }
}
