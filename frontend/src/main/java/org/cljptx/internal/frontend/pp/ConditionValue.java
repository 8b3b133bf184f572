package org.cljptx.internal.frontend.pp;

import java.math.BigInteger;
import org.cljptx.internal.frontend.lex.NumberLiteral;
import org.cljptx.internal.frontend.lex.TokenKind;

/**
 * A value in a preprocessor condition, where every integer is as wide as the widest type (C99
 * 6.10.1). The constructor wraps the value into its range.
 */
record ConditionValue(BigInteger value, boolean unsigned) {
  private static final int BITS = 128;
  private static final BigInteger MODULUS = BigInteger.ONE.shiftLeft(BITS);

  ConditionValue {
    value = value.mod(MODULUS);
    if (!unsigned && value.testBit(BITS - 1)) {
      value = value.subtract(MODULUS);
    }
  }

  static ConditionValue of(boolean truth) {
    return of(truth ? 1 : 0);
  }

  static ConditionValue of(long value) {
    return new ConditionValue(BigInteger.valueOf(value), false);
  }

  static ConditionValue of(NumberLiteral.Integral literal) {
    return new ConditionValue(
        literal.value(), literal.unsigned() || literal.value().testBit(BITS - 1));
  }

  /** Returns how tightly a binary operator binds, from 1; or 0 for any other token. */
  static int precedence(TokenKind operator) {
    return switch (operator) {
      case STAR, SLASH, PERCENT -> 10;
      case PLUS, MINUS -> 9;
      case SHIFT_LEFT, SHIFT_RIGHT -> 8;
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL -> 7;
      case EQUAL, NOT_EQUAL -> 6;
      case AMPERSAND -> 5;
      case CARET -> 4;
      case BAR -> 3;
      case AND -> 2;
      case OR -> 1;
      default -> 0;
    };
  }

  boolean isTrue() {
    return value.signum() != 0;
  }

  ConditionValue with(BigInteger newValue) {
    return new ConditionValue(newValue, unsigned);
  }

  /** Returns this value after the usual arithmetic conversions with another. */
  ConditionValue convertedWith(ConditionValue other) {
    return new ConditionValue(value, unsigned || other.unsigned);
  }

  /** Applies a binary operator. A division by zero, which the caller judges, gives 0. */
  ConditionValue apply(TokenKind operator, ConditionValue right) {
    boolean shiftsAllOut =
        right.value.signum() < 0 || right.value.compareTo(BigInteger.valueOf(BITS)) >= 0;
    return switch (operator) {
      case AND -> of(isTrue() && right.isTrue());
      case OR -> of(isTrue() || right.isTrue());
      case SHIFT_LEFT -> with(value.shiftLeft(shiftsAllOut ? BITS : right.value.intValue()));
      case SHIFT_RIGHT -> with(value.shiftRight(shiftsAllOut ? BITS - 1 : right.value.intValue()));
      default -> convertedWith(right).applyConverted(operator, right.convertedWith(this).value);
    };
  }

  private ConditionValue applyConverted(TokenKind operator, BigInteger right) {
    int order = value.compareTo(right);
    return switch (operator) {
      case STAR -> with(value.multiply(right));
      case SLASH -> with(quotient(right));
      case PERCENT -> with(value.subtract(quotient(right).multiply(right)));
      case PLUS -> with(value.add(right));
      case MINUS -> with(value.subtract(right));
      case AMPERSAND -> with(value.and(right));
      case CARET -> with(value.xor(right));
      case BAR -> with(value.or(right));
      case LESS -> of(order < 0);
      case GREATER -> of(order > 0);
      case LESS_EQUAL -> of(order <= 0);
      case GREATER_EQUAL -> of(order >= 0);
      case EQUAL -> of(order == 0);
      case NOT_EQUAL -> of(order != 0);
      default -> throw new IllegalArgumentException("not a binary operator: " + operator);
    };
  }

  private BigInteger quotient(BigInteger divisor) {
    return divisor.signum() == 0 ? BigInteger.ZERO : value.divide(divisor);
  }
}
