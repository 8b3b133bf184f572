package org.cljptx.internal.frontend.parse;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The type names that programmers know from the specification or elsewhere, but cannot use. */
final class ForeignTypes {
  private static final String LENGTH = "(2|3|4|8|16)";
  private static final Pattern RESERVED =
      Pattern.compile(
          "bool"
              + LENGTH
              + "|(quad|ulonglong)"
              + LENGTH
              + "?|_?(?i:complex|imaginary)|(float|double)"
              + LENGTH
              + "x"
              + LENGTH
              + "|(u?(char|short|int|long)|float|double|half)[0-9]{1,2}");
  private static final Pattern VERSION_2 =
      Pattern.compile(
          "generic|memory_order|atomic_(u?int|u?long|float|double|flag|size_t|u?intptr_t|ptrdiff_t)");

  /** The names that other languages give to OpenCL C's types. */
  private static final Map<String, String> COUNTERPARTS =
      Map.ofEntries(
          Map.entry("int8_t", "char"),
          Map.entry("uint8_t", "uchar"),
          Map.entry("int16_t", "short"),
          Map.entry("uint16_t", "ushort"),
          Map.entry("int32_t", "int"),
          Map.entry("uint32_t", "uint"),
          Map.entry("int64_t", "long"),
          Map.entry("uint64_t", "ulong"),
          Map.entry("vec2", "float2"),
          Map.entry("vec3", "float3"),
          Map.entry("vec4", "float4"));

  private ForeignTypes() {}

  static Optional<String> counterpart(String name) {
    return Optional.ofNullable(COUNTERPARTS.get(name));
  }

  static boolean isKnown(String name) {
    return unsupportedFeature(name) != null || needsVersion2(name) || isReserved(name);
  }

  /** Returns the feature, in the plural, that a type belongs to; or null. */
  static @Nullable String unsupportedFeature(String name) {
    return switch (name) {
      case "pipe", "reserve_id_t" -> "pipes";
      case "queue_t", "clk_event_t", "ndrange_t", "kernel_enqueue_flags_t", "clk_profiling_info" ->
          "device-side enqueue and its types";
      case "image2d_msaa_t",
          "image2d_array_msaa_t",
          "image2d_msaa_depth_t",
          "image2d_array_msaa_depth_t" ->
          "multi-sample images";
      default -> null;
    };
  }

  static boolean needsVersion2(String name) {
    return VERSION_2.matcher(name).matches();
  }

  static boolean isReserved(String name) {
    return RESERVED.matcher(name).matches();
  }
}
