package org.cljptx.internal.backend.workaround;

import static java.util.stream.Collectors.toSet;
import static org.cljptx.internal.backend.workaround.HalfMoves.PACKING;
import static org.cljptx.internal.backend.workaround.HalfMoves.UNPACKING;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Packs and unpacks pairs of 16-bit values with 32-bit instructions, as ptxas 13 has faults with
 * {@code mov.b32} and vector accesses. It may read the upper half from the wrong place: if an
 * integer instruction uses it, if the pair is also cut to its lower half, or if the pair is in one
 * of the warp's uniform registers. And if the lower half was cut from a wider value, it may pack
 * into that value's register while it is still in use.
 *
 * <p>The moves stay where none of that can happen, since floating-point instructions absorb them.
 */
final class PackedHalves {
  private static final String SHIFT =
      "{ .reg .b32 %wide; shr.u32 %wide, $3, 16; cvt.u16.u32 $1, $3; cvt.u16.u32 $2, %wide; }";

  private static final String PERMUTATION =
      "{ .reg .b32 %wide<2>; cvt.u32.u16 %wide0, $2; cvt.u32.u16 %wide1, $3;"
          + " prmt.b32 $1, %wide0, %wide1, 0x5410; }";

  private static final Pattern READS_REALS = Pattern.compile("\\.f16\\s");

  /** ptxas may see through the other loads, to a value that was stored. */
  private static final String LOAD = "ld\\.(?!local|param)";

  private static final String ARITHMETIC = "\\S+\\.f16";
  private static final Pattern SAFE_WORDS = results(LOAD + "(?!const)\\S+|" + ARITHMETIC + "x2");
  private static final Pattern SAFE_HALVES =
      results(LOAD + "\\S+|" + ARITHMETIC + "\\S*|mov\\.b32");

  private static final Pattern CUT_WORDS = Pattern.compile("cvt\\.u16\\.u32\\s+\\S+, (%r[0-9]+);");

  /** After so many, all moves are replaced, which is safe and bounds the time. */
  private static final int MOST_ROUNDS = 6;

  private PackedHalves() {}

  static String respell(String ptx) {
    if (!ptx.contains("%rs")) {
      return ptx;
    }
    return PtxFunctions.rewrite(
        VectorsOfHalves.respell(ptx), function -> settle(UndonePacking.bypass(function)));
  }

  /** A move that is replaced makes its neighbours unsafe. */
  private static String settle(String function) {
    String current = function;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (!PACKING.matcher(current).find() && !UNPACKING.matcher(current).find()) {
        return current;
      }
      String next = pack(unpack(current));
      if (next.equals(current)) {
        return current;
      }
      current = next;
    }
    return PACKING.matcher(UNPACKING.matcher(current).replaceAll(SHIFT)).replaceAll(PERMUTATION);
  }

  private static String unpack(String function) {
    List<String> asBits =
        UNPACKING
            .matcher(function)
            .replaceAll("")
            .lines()
            .filter(line -> line.contains("%rs") && !READS_REALS.matcher(line).find())
            .toList();
    Set<String> usedAsBits = registers(asBits.stream());
    Set<String> usedAsIntegers = registers(asBits.stream().filter(PACKING.asPredicate().negate()));
    Set<String> safeWords = matched(SAFE_WORDS, function);
    Set<String> cutWords = matched(CUT_WORDS, function);
    return replaceUnless(
        UNPACKING.matcher(function),
        move -> {
          Set<String> unsafe = safeWords.contains(move.group(3)) ? usedAsIntegers : usedAsBits;
          return !cutWords.contains(move.group(3))
              && !unsafe.contains(move.group(1))
              && !unsafe.contains(move.group(2));
        },
        SHIFT);
  }

  private static String pack(String function) {
    Set<String> safeHalves = matched(SAFE_HALVES, function);
    return replaceUnless(
        PACKING.matcher(function),
        move -> safeHalves.contains(move.group(2)) && safeHalves.contains(move.group(3)),
        PERMUTATION);
  }

  private static String replaceUnless(
      Matcher moves, Predicate<MatchResult> isSafe, String replacement) {
    return moves.replaceAll(
        move -> isSafe.test(move) ? Matcher.quoteReplacement(move.group()) : replacement);
  }

  /** Matches the given instructions, with their first operand as a group. */
  private static Pattern results(String instructions) {
    return Pattern.compile("(?:\t|tmp; )(?:" + instructions + ")\\s+(\\{[^}]*}|%\\w+),");
  }

  private static Set<String> matched(Pattern pattern, String function) {
    return registers(pattern.matcher(function).results().map(match -> match.group(1)));
  }

  private static Set<String> registers(Stream<String> texts) {
    return texts.flatMap(HalfMoves::registersIn).collect(toSet());
  }
}
