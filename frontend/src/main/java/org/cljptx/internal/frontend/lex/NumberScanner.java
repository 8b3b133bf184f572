package org.cljptx.internal.frontend.lex;

import java.math.BigInteger;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LexDiagnostic;
import org.jspecify.annotations.Nullable;

/** Takes a number token apart into radix, digits, exponent and suffix. */
final class NumberScanner {
  private static final int WIDEST_INTEGER = 128;

  private final Token token;
  private final String text;
  private final Diagnostics diagnostics;
  private int index;

  NumberScanner(Token token, Diagnostics diagnostics) {
    this.token = token;
    this.text = token.text();
    this.diagnostics = diagnostics;
  }

  @Nullable NumberLiteral scan() {
    int radix = readPrefix();
    int digitsBegin = index;
    skipDigits(Math.max(radix, 10));
    boolean floating = radix != 2 && (peek(0) == '.' || peek(0) == exponentLetter(radix));
    if (floating) {
      return floating(radix);
    }
    return integral(digitsBegin, radix == 10 && text.charAt(0) == '0' ? 8 : radix);
  }

  private int readPrefix() {
    boolean hexadecimal = peek(1) == 'x' && Characters.digit(peek(peek(2) == '.' ? 3 : 2), 16) >= 0;
    boolean binary = peek(1) == 'b' && Characters.isDigit(peek(2));
    if (peek(0) != '0' || !(hexadecimal || binary)) {
      return 10;
    }
    index = 2;
    return hexadecimal ? 16 : 2;
  }

  private @Nullable NumberLiteral integral(int digitsBegin, int radix) {
    BigInteger base = BigInteger.valueOf(radix);
    BigInteger value = BigInteger.ZERO;
    for (int at = digitsBegin; at < index; at++) {
      int digit = Character.digit(text.charAt(at), radix);
      if (digit < 0) {
        return fail(LexDiagnostic.INVALID_DIGIT, text.charAt(at), radix == 8 ? "octal" : "binary");
      }
      value = value.multiply(base).add(BigInteger.valueOf(digit));
      if (value.bitLength() > WIDEST_INTEGER) {
        return fail(LexDiagnostic.INTEGER_TOO_LARGE);
      }
    }
    int suffixBegin = index;
    boolean unsigned = accept('u');
    int longs = accept('l') ? 1 : 0;
    if (longs == 1 && index < text.length() && text.charAt(index) == text.charAt(index - 1)) {
      index++;
      longs++;
    }
    unsigned = unsigned || accept('u');
    if (index < text.length()) {
      String suffix = text.substring(suffixBegin);
      return suffix.equalsIgnoreCase("f") && radix != 2
          ? fail(LexDiagnostic.FLOAT_WITHOUT_POINT, text.substring(0, suffixBegin))
          : fail(LexDiagnostic.INVALID_SUFFIX, suffix, "integer");
    }
    return new NumberLiteral.Integral(value, radix == 10, unsigned, longs);
  }

  private @Nullable NumberLiteral floating(int radix) {
    if (accept('.')) {
      skipDigits(radix);
    }
    if (accept(exponentLetter(radix))) {
      index += peek(0) == '+' || peek(0) == '-' ? 1 : 0;
      if (!Characters.isDigit(peek(0))) {
        return fail(LexDiagnostic.EMPTY_EXPONENT);
      }
      skipDigits(10);
    } else if (radix == 16) {
      return fail(LexDiagnostic.HEXADECIMAL_FLOAT_WITHOUT_EXPONENT);
    }
    String digits = text.substring(0, index);
    return switch (text.substring(index)) {
      case "" -> new NumberLiteral.Floating(digits, "");
      case "f", "F" -> new NumberLiteral.Floating(digits, "f");
      case "h", "H", "f16", "F16" -> new NumberLiteral.Floating(digits, "h");
      case "l", "L" -> new NumberLiteral.Floating(digits, "l");
      default -> fail(LexDiagnostic.INVALID_SUFFIX, text.substring(index), "floating");
    };
  }

  private static char exponentLetter(int radix) {
    return radix == 16 ? 'p' : 'e';
  }

  private void skipDigits(int radix) {
    while (index < text.length() && Character.digit(text.charAt(index), radix) >= 0) {
      index++;
    }
  }

  /** Returns a coming character in lower case, or 0 past the end. */
  private char peek(int ahead) {
    return index + ahead < text.length() ? Character.toLowerCase(text.charAt(index + ahead)) : 0;
  }

  private boolean accept(char lowerCase) {
    boolean found = peek(0) == lowerCase;
    index += found ? 1 : 0;
    return found;
  }

  private @Nullable NumberLiteral fail(LexDiagnostic kind, Object... arguments) {
    diagnostics.report(kind, token.span(), arguments);
    return null;
  }
}
