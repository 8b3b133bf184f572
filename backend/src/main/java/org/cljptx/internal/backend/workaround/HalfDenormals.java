package org.cljptx.internal.backend.workaround;

import java.util.List;

/**
 * Keeps the denormals of halves. In a function that may flush those of floats, the back end puts
 * {@code .ftz} on the instructions for halves too, which OpenCL does not allow.
 */
final class HalfDenormals {
  private static final List<Respelling> RULES =
      List.of(new Respelling("([\\w.]+)\\.ftz([\\w.]*\\.f16(?:x2)? \t[^;\n]+)", "$1$2;"));

  private HalfDenormals() {}

  static String respell(String ptx) {
    return ptx.contains(".f16") ? Respelling.applyAll(RULES, ptx) : ptx;
  }
}
