package org.cljptx.internal.backend.workaround;

import java.util.List;

/**
 * Changes the sign of a half as a bit. ptxas 13 turns {@code neg} and {@code abs} into marks on an
 * operand, and may lose them where halves are packed, before or after.
 */
final class HalfSigns {
  private static final String OPERANDS = " \t([^;\n]+)";

  private static final List<Respelling> RULES =
      List.of(
          new Respelling("neg(?:\\.ftz)?\\.f16" + OPERANDS, "xor.b16 \t$1, 0x8000;"),
          new Respelling("abs(?:\\.ftz)?\\.f16" + OPERANDS, "and.b16 \t$1, 0x7fff;"),
          new Respelling("neg(?:\\.ftz)?\\.f16x2" + OPERANDS, "xor.b32 \t$1, 0x80008000;"),
          new Respelling("abs(?:\\.ftz)?\\.f16x2" + OPERANDS, "and.b32 \t$1, 0x7fff7fff;"));

  private HalfSigns() {}

  static String respell(String ptx) {
    return ptx.contains(".f16") ? Respelling.applyAll(RULES, ptx) : ptx;
  }
}
