package org.cljptx.internal.frontend.lex;

import java.math.BigInteger;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.jspecify.annotations.Nullable;

/** The meaning of a number token. */
public sealed interface NumberLiteral {
  /**
   * An integer constant.
   *
   * @param value not negative, and of at most 128 bits
   * @param longs 1 if the suffix has "l", 2 if it has "ll", and else 0
   */
  record Integral(BigInteger value, boolean decimal, boolean unsigned, int longs)
      implements NumberLiteral {}

  /**
   * A floating constant.
   *
   * @param digits the text without its suffix, in a form that {@link Double#parseDouble} reads
   * @param suffix "", "f", "h" or "l"
   */
  record Floating(String digits, String suffix) implements NumberLiteral {}

  /** Returns the meaning of a number token, or null after reporting why it has none. */
  static @Nullable NumberLiteral of(Token token, Diagnostics diagnostics) {
    return new NumberScanner(token, diagnostics).scan();
  }
}
