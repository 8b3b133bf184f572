package org.cljptx.internal.backend.workaround;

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
  private static final String OPERAND = "([^,;\n]+)";
  private static final String TWO_OPERANDS = " \t" + OPERAND + ", " + OPERAND;

  private static final List<Respelling> RULES =
      List.of(
          // A signed field makes the unsigned conversion or division that it feeds signed.
          new Respelling(
              "bfe\\.s32 \t(%r[0-9]+), ([^;\n]+), (8|16)",
              "bfe.u32 \t$1, $2, $3;", "cvt.s32.s$3 \t$1, $1;"),
          // Negating -32768 gives 32768 once the result is widened or compared. A subtraction
          // turns into a negation if ptxas finds its first operand to be zero.
          new Respelling("neg\\.s16" + TWO_OPERANDS, "mul.lo.s16 \t$1, $2, -1;"),
          new Respelling(
              "sub\\.s16" + TWO_OPERANDS + ", " + OPERAND, "mad.lo.s16 \t$1, $3, -1, $2;"),
          new Respelling(
              "abs\\.s16" + TWO_OPERANDS, in32Bits("cvt.s32.s16 %wide, $2; abs.s32 %wide, %wide;")),
          // From sm_90 on, a comparison of the result with an operand takes the upper bits along.
          new Respelling(
              "(?<choice>min|max)\\.(?<sign>[su])16" + TWO_OPERANDS + ", " + OPERAND,
              "{ .reg .b32 %wide<2>; cvt.${sign}32.${sign}16 %wide0, $4;"
                  + " cvt.${sign}32.${sign}16 %wide1, $5;"
                  + " ${choice}.${sign}32 %wide0, %wide0, %wide1; cvt.u16.u32 $3, %wide0; }"),
          // If the byte had been extended before, its sign survives an unsigned widening.
          new Respelling("cvt\\.s16\\.s8" + TWO_OPERANDS, in32Bits("cvt.s32.s8 %wide, $2;")));

  /** The arguments and results of calls are fields of registers, with the faults of those. */
  private static final Pattern SIGNED_PARAMETER =
      Pattern.compile("\t(ld\\.param(?:\\.v[24])?)\\.s(8|16)( \t([^\\[\n]+)\\[[^;\n]+;)");

  private static final Pattern REGISTER_OF_16_OR_32_BITS = Pattern.compile("%r(s?)[0-9]+");

  private NarrowIntegers() {}

  static String respell(String ptx) {
    String extended = SIGNED_PARAMETER.matcher(ptx).replaceAll(NarrowIntegers::extendApart);
    return Respelling.applyAll(RULES, extended);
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
