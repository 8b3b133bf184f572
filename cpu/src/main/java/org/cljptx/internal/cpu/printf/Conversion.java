package org.cljptx.internal.cpu.printf;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * One conversion specification, by C99 7.19.6.1. Java's own formatter differs from it in rounding,
 * in {@code %g} and in unsigned integers.
 *
 * @param precision negative if there is none
 */
record Conversion(String flags, int width, int precision, char letter) {
  static final int NO_PRECISION = -1;

  private static final int DEFAULT_PRECISION = 6;
  private static final int HEX_FRACTION_DIGITS = 13;

  String text(String text) {
    return pad("", text, false);
  }

  String string(String string) {
    return text(precision < 0 ? string : string.substring(0, Math.min(precision, string.length())));
  }

  /** Formats the low {@code bits} of a value. */
  String integer(long value, int bits) {
    int spare = Long.SIZE - bits;
    boolean signed = letter == 'd' || letter == 'i';
    long number = signed ? value << spare >> spare : value << spare >>> spare;
    int radix = letter == 'o' ? 8 : Character.toLowerCase(letter) == 'x' ? 16 : 10;
    String digits =
        number == 0 ? "" : Long.toUnsignedString(signed && number < 0 ? -number : number, radix);
    digits = zeros((precision < 0 ? 1 : precision) - digits.length()) + digits;
    String prefix = signed ? sign(number < 0) : "";
    if (has('#') && radix == 8 && !digits.startsWith("0")) {
      digits = "0" + digits;
    } else if (has('#') && radix == 16 && number != 0) {
      prefix = "0x";
    }
    return inCase(pad(prefix, digits, precision < 0));
  }

  String floating(double value) {
    String sign = sign(!Double.isNaN(value) && Double.doubleToRawLongBits(value) < 0);
    if (!Double.isFinite(value)) {
      return inCase(pad(sign, Double.isNaN(value) ? "nan" : "inf", false));
    }
    BigDecimal magnitude = new BigDecimal(Math.abs(value));
    int digits = precision < 0 ? DEFAULT_PRECISION : precision;
    return inCase(
        switch (Character.toLowerCase(letter)) {
          case 'f' -> pad(sign, fixed(magnitude, digits), true);
          case 'e' -> pad(sign, scientific(magnitude, digits), true);
          case 'g' -> pad(sign, general(magnitude, Math.max(digits, 1)), true);
          default -> pad(sign + "0x", hexadecimal(Math.abs(value)), true);
        });
  }

  private String fixed(BigDecimal value, int digits) {
    String text = value.setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
    return digits == 0 && has('#') ? text + "." : text;
  }

  private String scientific(BigDecimal value, int digits) {
    int exponent = exponent(value, digits + 1);
    return fixed(value.movePointLeft(exponent), digits)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private String general(BigDecimal value, int significant) {
    int exponent = exponent(value, significant);
    String text =
        exponent >= -4 && exponent < significant
            ? fixed(value, significant - 1 - exponent)
            : scientific(value, significant - 1);
    return has('#') || !text.contains(".") ? text : text.replaceFirst("\\.?0*(e|$)", "$1");
  }

  /** The decimal exponent of a value that is rounded to so many significant digits. */
  private static int exponent(BigDecimal value, int significant) {
    BigDecimal rounded = value.round(new MathContext(significant, RoundingMode.HALF_EVEN));
    return rounded.precision() - rounded.scale() - 1;
  }

  private String hexadecimal(double value) {
    int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), Double.MIN_EXPONENT);
    int kept = precision < 0 ? HEX_FRACTION_DIGITS : Math.min(precision, HEX_FRACTION_DIGITS);
    String digits = Long.toHexString((long) Math.rint(Math.scalb(value, 4 * kept - exponent)));
    digits = zeros(kept + 1 - digits.length()) + digits;
    String fraction = digits.substring(1);
    fraction =
        precision < 0 ? fraction.replaceFirst("0+$", "") : fraction + zeros(precision - kept);
    return digits.charAt(0)
        + (fraction.isEmpty() && !has('#') ? "" : ".")
        + fraction
        + (exponent < 0 ? "p" : "p+")
        + exponent;
  }

  private String sign(boolean negative) {
    return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
  }

  private String pad(String prefix, String body, boolean zerosAllowed) {
    int room = Math.max(width - prefix.length() - body.length(), 0);
    if (has('-')) {
      return prefix + body + " ".repeat(room);
    }
    return zerosAllowed && has('0')
        ? prefix + zeros(room) + body
        : " ".repeat(room) + prefix + body;
  }

  private String inCase(String text) {
    return Character.isUpperCase(letter) ? text.toUpperCase(Locale.ROOT) : text;
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  private static String zeros(int count) {
    return "0".repeat(Math.max(count, 0));
  }
}
