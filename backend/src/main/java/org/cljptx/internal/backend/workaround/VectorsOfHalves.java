package org.cljptx.internal.backend.workaround;

import java.util.List;

/**
 * Loads and stores vectors of 16-bit values as 32-bit words. The moves that such an access implies
 * then stand in the text, where {@link PackedHalves} decides on them.
 */
final class VectorsOfHalves {
  /** Only these two spaces are loaded straight into uniform registers. */
  private static final String LOAD = "(ld\\.(?:const|param))";

  private static final String STORE = "(st(?:\\.[a-z]+)*)";
  private static final String PAIR = "(" + HalfMoves.HALF + ", " + HalfMoves.HALF + ")";
  private static final String ONE_PAIR = "\\{" + PAIR + "}";
  private static final String TWO_PAIRS = "\\{" + PAIR + ", " + PAIR + "}";
  private static final String ADDRESS = "(\\[[^;\n]+])";

  private static final List<Respelling> RULES =
      List.of(
          new Respelling(
              LOAD + "\\.v2\\.[ub]16 \t" + ONE_PAIR + ", " + ADDRESS,
              "{ .reg .b32 %pair0; $1.u32 %pair0, $3;",
              "mov.b32 {$2}, %pair0; }"),
          new Respelling(
              LOAD + "\\.v4\\.[ub]16 \t" + TWO_PAIRS + ", " + ADDRESS,
              "{ .reg .b32 %pair<2>; $1.v2.u32 {%pair0, %pair1}, $4;",
              "mov.b32 {$2}, %pair0;",
              "mov.b32 {$3}, %pair1; }"),
          new Respelling(
              STORE + "\\.v2\\.[ub]16 \t" + ADDRESS + ", " + ONE_PAIR,
              "{ .reg .b32 %pair0;",
              "mov.b32 %pair0, {$3};",
              "$1.u32 $2, %pair0; }"),
          new Respelling(
              STORE + "\\.v4\\.[ub]16 \t" + ADDRESS + ", " + TWO_PAIRS,
              "{ .reg .b32 %pair<2>;",
              "mov.b32 %pair0, {$3};",
              "mov.b32 %pair1, {$4};",
              "$1.v2.u32 $2, {%pair0, %pair1}; }"));

  private VectorsOfHalves() {}

  static String respell(String ptx) {
    return Respelling.applyAll(RULES, ptx);
  }
}
