package org.cljptx.internal.frontend.sema;

import java.util.Map;
import org.cljptx.internal.frontend.types.MatrixType.Use;

/** The enumerators of {@code cl_khr_cooperative_matrix}, whose values are SPIR-V's. */
final class MatrixNames {
  static final int SUB_GROUP_SCOPE = 3;
  static final int ROW_MAJOR = 0;
  static final int COLUMN_MAJOR = 1;
  static final int SATURATING = 0x10;

  /** Our own operand, as the draft has no TF32. */
  static final int TF32 = 0x10000;

  static final String TF32_NAME = "CLK_COOPERATIVE_MATRIX_OPERAND_TF32_CLJ";

  static final Map<String, Integer> ENUMERATORS =
      Map.ofEntries(
          Map.entry("CLK_COOPERATIVE_MATRIX_SCOPE_SUBGROUP", SUB_GROUP_SCOPE),
          Map.entry(Use.A.enumerator(), Use.A.number()),
          Map.entry(Use.B.enumerator(), Use.B.number()),
          Map.entry(Use.ACCUMULATOR.enumerator(), Use.ACCUMULATOR.number()),
          Map.entry("CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR", ROW_MAJOR),
          Map.entry("CLK_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR", COLUMN_MAJOR),
          Map.entry("CLK_COOPERATIVE_MATRIX_OPERAND_NONE", 0),
          Map.entry("CLK_COOPERATIVE_MATRIX_OPERAND_SATURATING_ACCUMULATION", SATURATING),
          Map.entry(TF32_NAME, TF32));

  private MatrixNames() {}
}
