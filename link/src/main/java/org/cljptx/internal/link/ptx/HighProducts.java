package org.cljptx.internal.link.ptx;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Takes the upper half of a 32-bit product from the whole product. ptxas 13 fuses {@code mul.hi}
 * with a 64-bit subtraction from it, which then borrows when it subtracts zero.
 */
final class HighProducts {
  /** Without one of these, the product stays as it is and saves a register. */
  private static final Pattern BORROWS = Pattern.compile("(?:sub|neg)\\.[su]64|sub\\.cc");

  private static final List<Respelling> RULES =
      List.of(
          new Respelling(
              "mul\\.hi\\.(?<sign>[su])32 \t(%r[0-9]+), ([^;\n]+)",
              "{ .reg .b64 %whole; mul.wide.${sign}32 %whole, $3; shr.u64 %whole, %whole, 32;"
                  + " cvt.u32.u64 $2, %whole; }"));

  private HighProducts() {}

  static String respell(String ptx) {
    return BORROWS.matcher(ptx).find() ? Respelling.applyAll(RULES, ptx) : ptx;
  }
}
