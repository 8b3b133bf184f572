package org.cljptx.internal.link.ptx;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces the instructions on 8 and 16 bits that ptxas 13 gets wrong. It holds such values in 32
 * bits, and can lose track of what the upper bits are. The replacements mean the same and cost
 * about as much.
 */
final class NarrowIntegers {
  private record Rule(Pattern instruction, String replacement) {
    Rule(String instruction, String... replacement) {
      this(Pattern.compile("\n\t" + instruction + ";"), "\n\t" + String.join("\n\t", replacement));
    }
  }

  private static final String OPERAND = "([^,;\n]+)";
  private static final String TWO_OPERANDS = " \t" + OPERAND + ", " + OPERAND;

  private static final List<Rule> RULES =
      List.of(
          // A signed field makes the unsigned conversion or division that it feeds signed.
          new Rule(
              "bfe\\.s32 \t(%r[0-9]+), ([^;\n]+), (8|16)",
              "bfe.u32 \t$1, $2, $3;", "cvt.s32.s$3 \t$1, $1;"),
          // Negating -32768 gives 32768 once the result is widened or compared. A subtraction
          // turns into a negation if ptxas finds its first operand to be zero.
          new Rule("neg\\.s16" + TWO_OPERANDS, "mul.lo.s16 \t$1, $2, -1;"),
          new Rule("sub\\.s16" + TWO_OPERANDS + ", " + OPERAND, "mad.lo.s16 \t$1, $3, -1, $2;"),
          new Rule(
              "abs\\.s16" + TWO_OPERANDS, in32Bits("cvt.s32.s16 %wide, $2; abs.s32 %wide, %wide;")),
          // If the byte had been extended before, its sign survives an unsigned widening.
          new Rule("cvt\\.s16\\.s8" + TWO_OPERANDS, in32Bits("cvt.s32.s8 %wide, $2;")));

  /** The arguments and results of calls are fields of registers, with the faults of those. */
  private static final Pattern SIGNED_PARAMETER =
      Pattern.compile("\t(ld\\.param(?:\\.v[24])?)\\.s(8|16)( \t([^\\[\n]+)\\[[^;\n]+;)");

  private static final Pattern REGISTER_OF_16_OR_32_BITS = Pattern.compile("%r(s?)[0-9]+");

  private NarrowIntegers() {}

  static String respell(String ptx) {
    String result = SIGNED_PARAMETER.matcher(ptx).replaceAll(NarrowIntegers::extendApart);
    for (Rule rule : RULES) {
      result = rule.instruction().matcher(result).replaceAll(rule.replacement());
    }
    return result;
  }

  /** Computes {@code %wide}, and gives its lower half to the first operand. */
  private static String in32Bits(String instructions) {
    return "{ .reg .b32 %wide; " + instructions + " cvt.u16.u32 $1, %wide; }";
  }

  private static String extendApart(MatchResult load) {
    String bits = load.group(2);
    var extensions = new StringBuilder();
    for (Matcher register = REGISTER_OF_16_OR_32_BITS.matcher(load.group(4)); register.find(); ) {
      String width = register.group(1).isEmpty() ? "32" : "16";
      extensions.append("\n\tcvt.s%s.s%s \t%3$s, %3$s;".formatted(width, bits, register.group()));
    }
    return Matcher.quoteReplacement(
        extensions.isEmpty()
            ? load.group()
            : "\t" + load.group(1) + ".u" + bits + load.group(3) + extensions);
  }
}
