package org.cljptx.internal.link.ptx;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes two 16-bit integers out of a register with a shift, in place of {@code mov.b32}. Where
 * ptxas 13 moves part of the work on them to the warp's uniform registers, it may read the upper
 * one from the wrong register. Floating-point lanes keep the move, which for them is free.
 */
final class PackedHalves {
  private static final Pattern UNPACKING =
      Pattern.compile(
          "mov\\.b32(?<=(?:\n\t|tmp; )mov\\.b32)\\s+"
              + "\\{(%rs[0-9]+|tmp), (%rs[0-9]+|tmp)}, (%r[0-9]+);");

  private static final String SHIFT =
      "{ .reg .b32 %wide; shr.u32 %wide, $3, 16; cvt.u16.u32 $1, $3; cvt.u16.u32 $2, %wide; }";

  private static final Pattern REGISTER = Pattern.compile("%rs[0-9]+");
  private static final Pattern NO_INTEGER_WORK = Pattern.compile("f16|mov\\.b32|\tst\\.");

  /** Each function numbers its own registers. A closing brace may also belong to inline PTX. */
  private static final Pattern BEFORE_DECLARATION = Pattern.compile("(?=\t\\.reg \\.b16 \t%rs<)");

  private PackedHalves() {}

  static String respell(String ptx) {
    if (!UNPACKING.matcher(ptx).find()) {
      return ptx;
    }
    return BEFORE_DECLARATION
        .splitAsStream(ptx)
        .map(PackedHalves::respellFunction)
        .collect(joining());
  }

  private static String respellFunction(String function) {
    Set<String> integers =
        function
            .lines()
            .filter(line -> line.contains("%rs") && !NO_INTEGER_WORK.matcher(line).find())
            .flatMap(line -> REGISTER.matcher(line).results().map(MatchResult::group))
            .collect(toSet());
    return UNPACKING
        .matcher(function)
        .replaceAll(
            move ->
                integers.contains(move.group(1)) || integers.contains(move.group(2))
                    ? SHIFT
                    : Matcher.quoteReplacement(move.group()));
  }
}
