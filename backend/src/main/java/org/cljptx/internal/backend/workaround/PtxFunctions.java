package org.cljptx.internal.backend.workaround;

import static java.util.stream.Collectors.joining;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Rewrites PTX one function at a time, as each numbers its own registers. */
final class PtxFunctions {
  /** A closing brace would not do, as it may also belong to inline PTX. */
  private static final Pattern BEFORE_FUNCTION =
      Pattern.compile("(?=\n(?:\\.visible |\\.weak )?\\.(?:entry|func)\\s)");

  private PtxFunctions() {}

  static String rewrite(String ptx, UnaryOperator<String> rewrite) {
    return BEFORE_FUNCTION.splitAsStream(ptx).map(rewrite).collect(joining());
  }
}
