package org.cljptx.internal.backend.workaround;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.cljptx.internal.backend.workaround.HalfMoves.PACKING;
import static org.cljptx.internal.backend.workaround.HalfMoves.UNPACKING;

import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Keeps copies of two 16-bit values that are packed, and takes those in place of unpacking. ptxas
 * 13 would look through the pair itself, but late, and even to a register that a selection has
 * since overwritten.
 */
final class UndonePacking {
  /** The operand that follows an instruction's name. */
  private static final Pattern RESULTS = Pattern.compile("\\w\\s+(\\{[^}]*}|%\\w+)");

  private static final Pattern WORDS = Pattern.compile("\t\\.reg \\.b32 \t%r(<[0-9]+>);");

  private UndonePacking() {}

  static String bypass(String function) {
    Set<String> words = packedOnceAndUnpacked(function);
    if (words.isEmpty()) {
      return function;
    }
    String result =
        WORDS.matcher(function).replaceFirst("$0\n\t.reg .b16 \t%lower_r$1, %upper_r$1;");
    result =
        PACKING
            .matcher(result)
            .replaceAll(move -> words.contains(move.group(1)) ? keep(move) : "$0");
    return UNPACKING
        .matcher(result)
        .replaceAll(move -> words.contains(move.group(3)) ? take(move) : "$0");
  }

  private static Set<String> packedOnceAndUnpacked(String function) {
    Set<String> packed =
        PACKING.matcher(function).results().map(move -> move.group(1)).collect(toSet());
    if (packed.isEmpty()) {
      return packed;
    }
    Map<String, Long> assignments =
        RESULTS
            .matcher(function)
            .results()
            .flatMap(operand -> HalfMoves.registersIn(operand.group(1)))
            .collect(groupingBy(identity(), counting()));
    return UNPACKING
        .matcher(function)
        .results()
        .map(move -> move.group(3))
        .filter(word -> packed.contains(word) && assignments.getOrDefault(word, 0L) == 1)
        .collect(toSet());
  }

  private static String keep(MatchResult packing) {
    return "$0\n\tmov.b16 \t%%lower_%1$s, $2; mov.b16 %%upper_%1$s, $3;"
        .formatted(packing.group(1).substring(1));
  }

  private static String take(MatchResult unpacking) {
    return "mov.b16 \t$1, %%lower_%1$s; mov.b16 $2, %%upper_%1$s;"
        .formatted(unpacking.group(3).substring(1));
  }
}
