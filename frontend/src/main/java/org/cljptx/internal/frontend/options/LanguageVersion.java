package org.cljptx.internal.frontend.options;

/** The versions of OpenCL C that {@code -cl-std} selects, and the language without it. */
public enum LanguageVersion {
  CL_1_0(100),
  CL_1_1(110),
  CL_1_2(120),
  CL_2_0(200),
  CL_3_0(300),
  CL_3_1(310),

  /**
   * OpenCL C 3.0, as in NVIDIA's compiler. Programs that name no version are often written for 1.2,
   * so this also takes those that 3.0 would break.
   */
  DEFAULT(300);

  private final int number;

  LanguageVersion(int number) {
    this.number = number;
  }

  /** The value of {@code __OPENCL_C_VERSION__}. */
  public int number() {
    return number;
  }

  /** The value of {@code -cl-std}, such as {@code CL1.2}. */
  public String spelling() {
    return "CL" + number / 100 + "." + number / 10 % 10;
  }

  public boolean isAtLeast(LanguageVersion other) {
    return number >= other.number;
  }
}
