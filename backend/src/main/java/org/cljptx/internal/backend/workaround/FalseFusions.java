package org.cljptx.internal.backend.workaround;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parts the pairs of instructions that ptxas 13 fuses into one of another meaning. Each replacement
 * costs an instruction, so it is made only where the two share a register.
 */
final class FalseFusions {
  private static final Pattern REGISTER = Pattern.compile("%[a-z]+[0-9]+");

  /**
   * @param partner its first group holds the registers that count
   * @param respelling applies where its group {@code shared} is one of those
   */
  private record Pair(Pattern partner, Respelling respelling) {
    static Pair replacing(String partner, String instruction, String... lines) {
      return new Pair(Pattern.compile("\n\t" + partner), new Respelling(instruction, lines));
    }

    /** Keeps the instruction, and puts a line that changes no value behind it. */
    static Pair following(String partner, String instruction, String line) {
      Pair pair = replacing(partner, instruction, line);
      Respelling rule = pair.respelling();
      return new Pair(
          pair.partner(), new Respelling(rule.instruction(), "$0" + rule.replacement()));
    }

    String part(String function) {
      Matcher instruction = respelling.instruction().matcher(function);
      if (!instruction.find()) {
        return function;
      }
      Set<String> registers =
          partner
              .matcher(function)
              .results()
              .flatMap(match -> REGISTER.matcher(match.group(1)).results())
              .map(MatchResult::group)
              .collect(toSet());
      return instruction.replaceAll(
          match ->
              registers.contains(instruction.group("shared")) ? respelling.replacement() : "$0");
    }
  }

  private static final List<Pair> PAIRS =
      List.of(
          // A maximum of three, and a sum with a right shift, misplace the negation of an operand.
          Pair.replacing(
              "(?:min|max|shr)\\.[su]32 \t%r[0-9]+, ([^;\n]+)",
              "neg\\.s32 \t(?<shared>%r[0-9]+), ([^;\n]+)",
              "not.b32 \t$1, $2;",
              "add.s32 \t$1, $1, 1;"),
          // A field in the upper half of a narrow load is read from the lower half.
          Pair.replacing(
              "ld\\.\\S+\\.[su](?:8|16) \t([^\\[\n]+)",
              "bfe\\.u32 \t(%r[0-9]+), (?<shared>%r[0-9]+), 16, ([0-9]+)",
              "shr.u32 \t$1, $2, 16;",
              "and.b32 \t$1, $1, (1 << $3) - 1;"),
          // Three conversions become one, which rounds as the last does.
          Pair.replacing(
              "cvt\\.r[nzmp]i\\S*\\.u32\\.f32\\s+(%r[0-9]+)",
              "(cvt\\.r[nzmp]\\.f32\\.u32\\s+%f[0-9]+), (?<shared>%r[0-9]+)",
              "{ .reg .b32 %copy; prmt.b32 %copy, $2, 0, 0x3210; $1, %copy; }"),
          // The bits of a truth value that was converted to 1.0f are widened as the integer 1.
          Pair.following(
              "(?:cvt\\.[su]64|m(?:ul|ad)\\.wide)\\.[su]32 \t%rd[0-9]+, ([^;\n]+)",
              "mov\\.b32 \t(?<shared>%r[0-9]+), %f[0-9]+", "prmt.b32 \t$1, $1, 0, 0x3210;"),
          // Two conversions of uniform doubles become one if the lower words are the same.
          Pair.following(
              "cvt\\.r[nzmp]\\S*\\.f32\\.f64\\s+%f[0-9]+, (%fd[0-9]+)",
              "mov\\.b64 \t(?<shared>%fd[0-9]+), %rd[0-9]+",
              "add.rn.f64 \t$1, $1, 0d8000000000000000;"),
          // max(min(x, 1), 0) becomes a saturation, which takes a NaN to 0 and not to 1.
          saturation("f32", "0f0+", "add.rn$1.f32 \t$2, $2, 0f80000000;"),
          saturation("f64", "0d0+", "add.rn.f64 \t$2, $2, 0d8000000000000000;"),
          saturation("f16", "%rs[0-9]+", addToHalves("f16", "b16", "0x8000")),
          saturation("f16x2", "%r[0-9]+", addToHalves("f16x2", "b32", "0x80008000")));

  private FalseFusions() {}

  static String respell(String ptx) {
    return PtxFunctions.rewrite(ptx, FalseFusions::partAll);
  }

  private static String partAll(String function) {
    String result = function;
    for (Pair pair : PAIRS) {
      result = pair.part(result);
    }
    return result;
  }

  /** Adding a negative zero changes no value. */
  private static Pair saturation(String type, String zero, String addition) {
    return Pair.following(
        "max(?:\\.ftz)?\\." + type + " \t%\\w+, (%\\w+, " + zero + ");",
        "min((?:\\.ftz)?)\\." + type + " \t(?<shared>%\\w+), [^;\n]+",
        addition);
  }

  private static String addToHalves(String type, String bits, String constant) {
    return "{ .reg .%s %%zero; mov.%1$s %%zero, %s; add.rn$1.%s $2, $2, %%zero; }"
        .formatted(bits, constant, type);
  }
}
