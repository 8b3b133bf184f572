package org.cljptx.internal.backend.workaround;

import java.util.List;
import java.util.regex.Pattern;

/** Takes the upper half of a 64-bit product by a shift, the one way that ptxas 13 gets right. */
final class HighProducts {
  /**
   * In a loop, ptxas regroups {@code hi(x * a) * b} as {@code x * hi(a * b)} if the half is
   * unpacked.
   */
  private static final List<Respelling> UNPACKINGS =
      List.of(
          new Respelling(
              "\\{ \\.reg \\.b32 tmp; mov\\.b64 \\{tmp, (%r[0-9]+)\\}, (%rd[0-9]+); \\}",
              upperHalf("$1", "$2")),
          new Respelling(
              "mov\\.b64 \t\\{(%r[0-9]+), (%r[0-9]+)\\}, (%rd[0-9]+)",
              "cvt.u32.u64 \t$1, $3;", upperHalf("$2", "$3")));

  /** ptxas fuses {@code mul.hi} with a 64-bit subtraction, which then borrows for a zero. */
  private static final List<Respelling> HIGH_MULTIPLICATIONS =
      List.of(
          new Respelling(
              "mul\\.hi\\.(?<sign>[su])32 \t(%r[0-9]+), ([^;\n]+)",
              "{ .reg .b64 %whole; mul.wide.${sign}32 %whole, $3; shr.u64 %whole, %whole, 32;"
                  + " cvt.u32.u64 $2, %whole; }"));

  /** Without one of these, {@code mul.hi} stays as it is and saves a register. */
  private static final Pattern BORROWS = Pattern.compile("(?:sub|neg)\\.[su]64|sub\\.cc");

  private HighProducts() {}

  static String respell(String ptx) {
    String shifted = Respelling.applyAll(UNPACKINGS, ptx);
    return BORROWS.matcher(ptx).find()
        ? Respelling.applyAll(HIGH_MULTIPLICATIONS, shifted)
        : shifted;
  }

  private static String upperHalf(String result, String whole) {
    return "{ .reg .b64 %upper; shr.u64 %upper, "
        + whole
        + ", 32; cvt.u32.u64 "
        + result
        + ", %upper; }";
  }
}
