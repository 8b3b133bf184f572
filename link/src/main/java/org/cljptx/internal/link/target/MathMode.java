package org.cljptx.internal.link.target;

/** The floating-point options that choose among the device library's forms. */
public enum MathMode {
  /** {@code -cl-fast-relaxed-math} or {@code -cl-unsafe-math-optimizations}. */
  RELAXED("relaxed_math"),
  /** {@code -cl-finite-math-only}. */
  FINITE("finite_math"),
  /** {@code -cl-denorms-are-zero}. */
  FLUSH_DENORMALS("flush_denormals"),
  /** {@code -cl-fp32-correctly-rounded-divide-sqrt}. */
  PRECISE_DIVIDE_SQRT("precise_divide_sqrt");

  private final String word;

  MathMode(String word) {
    this.word = word;
  }

  /** The name that objects store. */
  public String word() {
    return word;
  }

  /** The function by which the library asks for this mode. */
  public String query() {
    return "__clj_" + word;
  }
}
