package org.cljptx.internal.frontend.options;

/** The macros that tell a program what it is compiled for. The CPU device defines none. */
public enum TargetMacro {
  /** 90 for sm_90 and sm_90a. */
  ARCH,
  /** The same number, if the architecture has the suffix {@code a}. */
  ARCH_SPECIFIC,
  /** The same number, if it has the suffix {@code a} or {@code f}. */
  ARCH_FAMILY_SPECIFIC,
  ABI_OPENCL,
  ABI_CUDA;

  public String spelling() {
    return "__CLJ_PTX_" + name() + "__";
  }
}
