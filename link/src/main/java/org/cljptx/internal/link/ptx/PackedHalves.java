package org.cljptx.internal.link.ptx;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes two 16-bit values out of a register with a shift, in place of {@code mov.b32} or a vector
 * load. Where ptxas 13 holds the pair in one of the warp's uniform registers, it may read the upper
 * half from the next register. Halves that only floating-point instructions read keep the move,
 * which for them is free.
 */
final class PackedHalves {
  private static final String TWO_HALVES = "(%rs[0-9]+, %rs[0-9]+)";

  /** Only these two spaces are loaded straight into uniform registers. */
  private static final String UNIFORM_LOAD = "\tld\\.(const|param)";

  private static final Pattern LOAD_OF_TWO =
      Pattern.compile(UNIFORM_LOAD + "\\.v2\\.[ub]16 \t\\{" + TWO_HALVES + "}, ([^;\n]+);");
  private static final Pattern LOAD_OF_FOUR =
      Pattern.compile(
          UNIFORM_LOAD + "\\.v4\\.[ub]16 \t\\{" + TWO_HALVES + ", " + TWO_HALVES + "}, ([^;\n]+);");

  private static final String ONE_PAIR =
      """
      \t{ .reg .b32 %pair0; ld.$1.u32 %pair0, $3;
      \tmov.b32 {$2}, %pair0; }""";
  private static final String TWO_PAIRS =
      """
      \t{ .reg .b32 %pair<2>; ld.$1.v2.u32 {%pair0, %pair1}, $4;
      \tmov.b32 {$2}, %pair0;
      \tmov.b32 {$3}, %pair1; }""";

  private static final Pattern UNPACKING =
      Pattern.compile(
          "mov\\.b32(?<=(?:\n\t|tmp; )mov\\.b32)\\s+"
              + "\\{(%rs[0-9]+|tmp), (%rs[0-9]+|tmp)}, (%(?:r|pair)[0-9]+);");

  private static final String SHIFT =
      "{ .reg .b32 %wide; shr.u32 %wide, $3, 16; cvt.u16.u32 $1, $3; cvt.u16.u32 $2, %wide; }";

  private static final Pattern REGISTER = Pattern.compile("%rs[0-9]+");
  private static final Pattern READS_REALS = Pattern.compile("\\.f16\\s");

  /** Each function numbers its own registers. A closing brace may also belong to inline PTX. */
  private static final Pattern BEFORE_DECLARATION = Pattern.compile("(?=\t\\.reg \\.b16 \t%rs<)");

  private PackedHalves() {}

  static String respell(String ptx) {
    String result = LOAD_OF_TWO.matcher(ptx).replaceAll(ONE_PAIR);
    result = LOAD_OF_FOUR.matcher(result).replaceAll(TWO_PAIRS);
    if (!UNPACKING.matcher(result).find()) {
      return result;
    }
    return BEFORE_DECLARATION.splitAsStream(result).map(PackedHalves::shift).collect(joining());
  }

  private static String shift(String function) {
    Set<String> usedAsBits =
        UNPACKING
            .matcher(function)
            .replaceAll("")
            .lines()
            .filter(line -> line.contains("%rs") && !READS_REALS.matcher(line).find())
            .flatMap(line -> REGISTER.matcher(line).results().map(MatchResult::group))
            .collect(toSet());
    return UNPACKING
        .matcher(function)
        .replaceAll(
            move ->
                usedAsBits.contains(move.group(1)) || usedAsBits.contains(move.group(2))
                    ? SHIFT
                    : Matcher.quoteReplacement(move.group()));
  }
}
