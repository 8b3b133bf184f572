package org.cljptx.internal.frontend.source;

/** Bounds on the input, so that any file is compiled or refused in reasonable time and memory. */
public final class Limits {
  /** The size of one source file. */
  public static final int FILE_BYTES = 64 << 20;

  /** The characters of all files together, counting each inclusion. */
  public static final int TOTAL_CHARACTERS = 256 << 20;

  /** The depth of files that include each other. */
  public static final int INCLUDE_DEPTH = 200;

  /** The number of {@code #include} directives carried out. */
  public static final int INCLUDES = 100_000;

  /** The depth of macro calls in each other's arguments. */
  public static final int MACRO_DEPTH = 1_000;

  /** The tokens that macro expansion handles, those of intermediate steps included. */
  public static final int EXPANDED_TOKENS = 30_000_000;

  /** The tokens after preprocessing that any source may have. */
  private static final int TOKENS = 6_000_000;

  /** Those that the longest may have. The conformance tests make a function of 17 million. */
  private static final int TOKENS_OF_LONG_SOURCE = 20_000_000;

  /** The tokens of one macro's replacement, or of one directive. */
  public static final int TOKENS_AT_ONCE = 5_000_000;

  /**
   * The characters that {@code #}, {@code ##} and {@code -E} produce; also those of all strings.
   */
  public static final int GENERATED_CHARACTERS = 64 << 20;

  /** The depth of brackets, of a preprocessor condition, of a declarator, and of an array. */
  public static final int BRACKET_DEPTH = 1_024;

  /** The depth of the syntax tree, where each operator of a chain and each "else if" is a level. */
  public static final int SYNTAX_DEPTH = 100_000;

  /** The size of a type. A pointer may lay a large one over a buffer. */
  public static final long TYPE_BYTES = 1L << 40;

  /** The size of a variable. */
  public static final int OBJECT_BYTES = 1 << 30;

  /** The size of an object whose initialiser is not all zeros; PTX spells out each byte. */
  public static final int INITIALIZED_BYTES = 32 << 20;

  /** The alignment of a type or variable. ptxas crashes on much larger ones. */
  public static final int ALIGNMENT = 1 << 20;

  /** The work-items that an attribute may name for a group; no device has nearly so many. */
  public static final int WORK_GROUP_ITEMS = 1 << 20;

  /** The copies of a loop's body that the counts of nested unrolling hints may ask for. */
  public static final int UNROLLED_COPIES = 4_096;

  /** The values in an initialiser, once its ranges and strings are written out. */
  public static final int INITIALIZER_ELEMENTS = 5_000_000;

  /**
   * A function's blocks times its blocks or variables, beyond which no warning follows its paths.
   */
  public static final long FLOW_FACTS = 25_000_000;

  /** The errors reported before the compilation stops, unless the user chooses otherwise. */
  public static final int ERRORS = 20;

  /** The warnings reported. */
  public static final int WARNINGS = 1_000;

  private Limits() {}

  /**
   * The tokens of a translation unit after preprocessing. A long source may have one for each
   * character, while macros and includes that blow up a short one are stopped early.
   */
  public static int tokens(SourceFile main) {
    return Math.max(TOKENS, Math.min(main.text().length(), TOKENS_OF_LONG_SOURCE));
  }
}
