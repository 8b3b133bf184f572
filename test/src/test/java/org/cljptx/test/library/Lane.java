package org.cljptx.test.library;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.cljptx.internal.frontend.types.ScalarType;

/** A scalar as its bits, with exact arithmetic that shares nothing with the library's. */
record Lane(ScalarType type, long bits) {
  Lane {
    bits &= -1L >>> (Long.SIZE - type.bits());
  }

  static Lane wrapped(ScalarType type, BigInteger value) {
    return new Lane(type, value.longValue());
  }

  static Lane saturated(ScalarType type, BigInteger value) {
    BigInteger limit = BigInteger.ONE.shiftLeft(type.isSigned() ? type.bits() - 1 : type.bits());
    BigInteger least = type.isSigned() ? limit.negate() : BigInteger.ZERO;
    return wrapped(type, value.max(least).min(limit.subtract(BigInteger.ONE)));
  }

  /** Rounds to a floating type by bisection: magnitudes are ordered as their bits are. */
  static Lane rounded(ScalarType type, BigDecimal value, RoundingMode mode) {
    BigDecimal magnitude = value.abs();
    long below = 0;
    long above = infinity(type).bits;
    while (above - below > 1) {
      long middle = (below + above) >>> 1;
      if (new Lane(type, middle).exact().compareTo(magnitude) <= 0) {
        below = middle;
      } else {
        above = middle;
      }
    }
    BigDecimal floor = new Lane(type, below).exact();
    boolean isNegative = value.signum() < 0;
    boolean goesAway =
        switch (mode) {
          case DOWN -> false;
          case CEILING -> !isNegative && floor.compareTo(magnitude) != 0;
          case FLOOR -> isNegative && floor.compareTo(magnitude) != 0;
          default -> isNearerAbove(type, below, magnitude);
        };
    return new Lane(type, goesAway ? above : below).withSign(isNegative);
  }

  static Lane nearest(ScalarType type, double value) {
    if (Double.isNaN(value)) {
      return new Lane(type, -1);
    }
    Lane magnitude =
        Double.isInfinite(value)
            ? infinity(type)
            : rounded(type, new BigDecimal(value), RoundingMode.HALF_EVEN);
    return magnitude.withSign(Math.copySign(1, value) < 0);
  }

  static Lane infinity(ScalarType type) {
    return new Lane(type, (-1L >>> (Long.SIZE + 1 - type.bits())) & (-1L << fractionBits(type)));
  }

  static int fractionBits(ScalarType type) {
    return switch (type) {
      case BFLOAT16 -> 7;
      case HALF -> 10;
      case FLOAT -> 23;
      default -> 52;
    };
  }

  BigInteger integer() {
    BigInteger unsigned = new BigInteger(Long.toUnsignedString(bits));
    return type.isSigned() && topBit()
        ? unsigned.subtract(BigInteger.ONE.shiftLeft(type.bits()))
        : unsigned;
  }

  double real() {
    return switch (type) {
      case BFLOAT16 -> Float.intBitsToFloat((int) bits << 16);
      case HALF -> (topBit() ? -1 : 1) * halfMagnitude();
      case FLOAT -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  /** The value of an integer, or of a finite floating number. */
  BigDecimal exact() {
    return type.isFloating() ? new BigDecimal(real()) : new BigDecimal(integer());
  }

  boolean topBit() {
    return bits >>> (type.bits() - 1) != 0;
  }

  boolean isNan() {
    return type.isFloating() && Double.isNaN(real());
  }

  boolean isFinite() {
    return !type.isFloating() || Double.isFinite(real());
  }

  Lane withSign(boolean isNegative) {
    long sign = 1L << (type.bits() - 1);
    return new Lane(type, isNegative ? bits | sign : bits & ~sign);
  }

  /** Whether {@code other} has the same sign and lies within so many steps. NaNs are all alike. */
  boolean isWithin(int steps, Lane other) {
    if (isNan() || other.isNan()) {
      return isNan() && other.isNan();
    }
    return topBit() == other.topBit() && Math.abs(bits - other.bits) <= steps;
  }

  @Override
  public String toString() {
    return type.isFloating() ? Double.toHexString(real()) : integer().toString();
  }

  private double halfMagnitude() {
    int exponent = (int) (bits >> 10 & 31);
    int fraction = (int) (bits & 1023);
    if (exponent == 31) {
      return fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    return Math.scalb(
        (double) (exponent == 0 ? fraction : 1024 + fraction), Math.max(exponent, 1) - 25);
  }

  /** Ties go to the even neighbour. Infinity stands one step above the greatest number. */
  private static boolean isNearerAbove(ScalarType type, long below, BigDecimal magnitude) {
    BigDecimal floor = new Lane(type, below).exact();
    Lane next = new Lane(type, below + 1);
    BigDecimal step =
        next.isFinite()
            ? next.exact().subtract(floor)
            : floor.subtract(new Lane(type, below - 1).exact());
    int order = magnitude.subtract(floor).multiply(BigDecimal.valueOf(2)).compareTo(step);
    return order > 0 || (order == 0 && below % 2 != 0);
  }
}
