package org.cljptx.internal.backend.workaround;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How PTX spells the moves between a 32-bit word and its two halves. */
final class HalfMoves {
  /** A register, or a constant among the arguments of a call. */
  static final String HALF = "(?:%rs[0-9]+|-?[0-9]\\w*)";

  private static final String WORD = "(%(?:r|pair)[0-9]+)";

  /** Has no predicate. Looks behind only after its first word, which is quick to find. */
  private static final String MOVE = "(?m)mov\\.b32(?<=(?:^\t|tmp; )mov\\.b32)\\s+";

  /** Its groups are the word, the lower half and the upper half. */
  static final Pattern PACKING =
      Pattern.compile(MOVE + WORD + ", \\{(" + HALF + "), (" + HALF + ")};");

  /** Its groups are the lower half, the upper half and the word. */
  static final Pattern UNPACKING =
      Pattern.compile(MOVE + "\\{(%rs[0-9]+|tmp), (%rs[0-9]+|tmp)}, " + WORD + ";");

  private static final Pattern REGISTER = Pattern.compile("%rs?[0-9]+");

  private HalfMoves() {}

  /** Those of 16 and 32 bits. */
  static Stream<String> registersIn(String text) {
    return REGISTER.matcher(text).results().map(MatchResult::group);
  }
}
