package org.cljptx.internal.backend.workaround;

import java.util.List;

/**
 * Replaces the instructions about which ptxas 13 assumes too much. It bounds each value, and folds
 * what the bounds decide, but forgets the least integer, NaNs and negative zeros.
 */
final class AssumedRanges {
  private static final String NEGATIVE_ZERO = "0f80000000";

  private static final List<Respelling> RULES =
      List.of(
          // The magnitude of the least integer is negative.
          new Respelling("abs\\.s32 \t([^;\n]+)", "sad.s32 \t$1, 0, 0;"),
          new Respelling(
              "abs\\.s64 \t(%rd[0-9]+), ([^;\n]+)",
              "{ .reg .b64 %negated; .reg .pred %negative; neg.s64 %negated, $2;"
                  + " setp.lt.s64 %negative, $2, 0; selp.b64 $1, %negated, $2, %negative; }"),
          // A sine, a power of two or a magnitude may be a NaN, and so outside any bounds.
          byComplement("gt", "leu"),
          byComplement("ge", "ltu"),
          byComplement("lt", "geu"),
          byComplement("le", "gtu"),
          // A choice between one and a negative zero is not a converted truth value.
          new Respelling("selp\\.f32( \t[^;\n]*" + NEGATIVE_ZERO + "[^;\n]*)", "selp.b32$1;"));

  private AssumedRanges() {}

  static String respell(String ptx) {
    return Respelling.applyAll(RULES, ptx);
  }

  /** ptxas folds only ordered comparisons with a constant, and turns this back into one later. */
  private static Respelling byComplement(String ordered, String unordered) {
    return new Respelling(
        "setp\\." + ordered + "((?:\\.ftz)?\\.f32) \t(%p[0-9]+)(, (?=[^;\n]*0f)[^;\n]+)",
        "setp." + unordered + "$1 \t$2$3;",
        "not.pred \t$2, $2;");
  }
}
