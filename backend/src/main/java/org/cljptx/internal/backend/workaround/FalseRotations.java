package org.cljptx.internal.backend.workaround;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Multiplies in place of the left shift in {@code (x << n) + (x >> 64 - n)}. ptxas 13 takes that
 * for a rotation even if the right shift is signed or one term is subtracted.
 */
final class FalseRotations {
  private static final String OPERANDS = "64 \t(%rd[0-9]+), (%rd[0-9]+), ([0-9]{1,2});";
  private static final Pattern LEFT_SHIFT = Pattern.compile("\n\tshl\\.b" + OPERANDS);
  private static final Pattern RIGHT_SHIFT = Pattern.compile("\n\tshr\\.[su]" + OPERANDS);

  private record Shift(String source, int amount) {
    static Shift of(MatchResult instruction) {
      return new Shift(instruction.group(2), Integer.parseInt(instruction.group(3)));
    }

    Shift complement() {
      return new Shift(source, Long.SIZE - amount);
    }
  }

  private FalseRotations() {}

  static String respell(String ptx) {
    return PtxFunctions.rewrite(ptx, FalseRotations::multiply);
  }

  private static String multiply(String function) {
    Set<Shift> rightShifts =
        RIGHT_SHIFT.matcher(function).results().map(Shift::of).collect(toSet());
    return LEFT_SHIFT
        .matcher(function)
        .replaceAll(
            left ->
                rightShifts.contains(Shift.of(left).complement())
                    ? "\n\tmul.lo.s64 \t$1, $2, 1 << $3;"
                    : "$0");
  }
}
