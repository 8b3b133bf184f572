package org.cljptx.internal.frontend.codegen;

/**
 * How a checked file becomes IR.
 *
 * @param isOptimizing whether the optimiser follows, so that hints for it are worth emitting
 * @param strictAliasing whether to assume that objects are accessed through their own types only
 * @param zeroesUnsetVariables whether a scalar or vector with no initialiser starts as zero
 * @param marksForChecks whether to emit the marks that the CPU device's checks read
 */
public record CodegenOptions(
    DebugLevel debugLevel,
    boolean isOptimizing,
    boolean strictAliasing,
    boolean zeroesUnsetVariables,
    boolean marksForChecks,
    Roots roots) {

  /** How much the module says about the source. */
  public enum DebugLevel {
    NONE,
    LINE_TABLES,
    /** Lines, scopes, variables and types. */
    FULL
  }

  /** The definitions that are emitted, along with all that they reach. */
  public enum Roots {
    /** The kernels of a whole program; in a file that has none, every external definition. */
    KERNELS,
    /** Every external definition, as other modules may refer to them. */
    EXTERNALS
  }

  /** The options that the device library is compiled with. */
  public static CodegenOptions forLibrary() {
    return new CodegenOptions(DebugLevel.NONE, true, false, false, false, Roots.EXTERNALS);
  }
}
