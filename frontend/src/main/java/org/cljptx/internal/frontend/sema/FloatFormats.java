package org.cljptx.internal.frontend.sema;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.cljptx.internal.frontend.types.ScalarType;

/** Rounds to the floating formats, and converts between their values and their bits. */
final class FloatFormats {
  private static final int BFLOAT_FRACTION_BITS = 7;
  private static final int HALF_FRACTION_BITS = 10;
  private static final int HALF_MIN_EXPONENT = -14;
  private static final double HALF_MAX = 65504;
  private static final int HALF_SIGN = 0x8000;
  private static final int HALF_INFINITY = 0x7C00;
  private static final int HALF_FRACTION = 0x03FF;

  /** A NaN keeps its payload in the top fraction bits of a double. */
  private static final int HALF_PAYLOAD_SHIFT = 52 - HALF_FRACTION_BITS;

  private FloatFormats() {}

  /** Rounds to the nearest value of {@code type}, ties to even. */
  static double round(double value, ScalarType type) {
    return switch (type) {
      case BFLOAT16 ->
          (float)
              roundAt(
                  value,
                  Math.max(Math.getExponent(value), Float.MIN_EXPONENT) - BFLOAT_FRACTION_BITS);
      case HALF -> roundToHalf(value);
      case FLOAT -> (float) value;
      default -> value;
    };
  }

  static double round(BigInteger value, ScalarType type) {
    if (type == ScalarType.DOUBLE) {
      return value.doubleValue();
    }
    // Rounding to odd first keeps the second rounding from seeing a tie where there was none.
    int dropped = Math.max(value.bitLength() - Integer.SIZE, 0);
    long sticky = value.signum() != 0 && value.getLowestSetBit() < dropped ? 1 : 0;
    return round(
        Math.scalb((double) (value.shiftRight(dropped).longValue() | sticky), dropped), type);
  }

  /** The value of {@code type} nearest to a decimal or hexadecimal constant. */
  static double parse(String digits, ScalarType type) {
    if (type == ScalarType.FLOAT) {
      return Float.parseFloat(digits);
    }
    double near = Double.parseDouble(digits);
    if (type == ScalarType.DOUBLE) {
      return near;
    }
    boolean isNearTie = round(Math.nextDown(near), type) != round(Math.nextUp(near), type);
    boolean isEven = (Double.doubleToRawLongBits(near) & 1) == 0;
    // Rounding to odd, as above.
    int side = isNearTie && isEven ? exactValue(digits).compareTo(new BigDecimal(near)) : 0;
    return round(side == 0 ? near : near + side * Math.ulp(near), type);
  }

  private static BigDecimal exactValue(String digits) {
    String[] parts = digits.split("[xXpP]", -1);
    if (parts.length == 1) {
      return new BigDecimal(digits);
    }
    int point = parts[1].indexOf('.');
    int exponent =
        Integer.parseInt(parts[2]) - (point < 0 ? 0 : 4 * (parts[1].length() - 1 - point));
    BigDecimal significand = new BigDecimal(new BigInteger(parts[1].replace(".", ""), 16));
    BigDecimal scale = BigDecimal.valueOf(2).pow(Math.abs(exponent));
    return exponent < 0 ? significand.divide(scale) : significand.multiply(scale);
  }

  private static double roundAt(double value, int lastPlace) {
    return Math.scalb(Math.rint(Math.scalb(value, -lastPlace)), lastPlace);
  }

  private static double roundToHalf(double value) {
    double rounded = roundAt(value, halfExponent(value) - HALF_FRACTION_BITS);
    return Math.abs(rounded) > HALF_MAX ? Math.copySign(Double.POSITIVE_INFINITY, value) : rounded;
  }

  static long toBits(double value, ScalarType type) {
    return switch (type) {
      case BFLOAT16 -> toBits(value, ScalarType.FLOAT) >>> Short.SIZE;
      case HALF -> halfBits(value);
      case FLOAT -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
      default -> Double.doubleToRawLongBits(value);
    };
  }

  static double fromBits(long bits, ScalarType type) {
    return switch (type) {
      case BFLOAT16 -> fromBits(bits << Short.SIZE, ScalarType.FLOAT);
      case HALF -> halfValue((int) bits);
      case FLOAT -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  private static int halfExponent(double value) {
    return Math.max(Math.getExponent(value), HALF_MIN_EXPONENT);
  }

  private static long halfBits(double value) {
    long raw = Double.doubleToRawLongBits(value);
    long sign = raw < 0 ? HALF_SIGN : 0;
    if (!Double.isFinite(value)) {
      return sign | HALF_INFINITY | (raw >>> HALF_PAYLOAD_SHIFT & HALF_FRACTION);
    }
    // The significand's leading one carries into the exponent field; a subnormal has none.
    int exponent = halfExponent(value);
    long significand = (long) Math.scalb(Math.abs(value), HALF_FRACTION_BITS - exponent);
    return sign | (((long) (exponent - HALF_MIN_EXPONENT) << HALF_FRACTION_BITS) + significand);
  }

  private static double halfValue(int bits) {
    int field = (bits & HALF_INFINITY) >> HALF_FRACTION_BITS;
    long fraction = bits & HALF_FRACTION;
    double magnitude;
    if ((bits & HALF_INFINITY) == HALF_INFINITY) {
      long infinity = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
      magnitude = Double.longBitsToDouble(infinity | fraction << HALF_PAYLOAD_SHIFT);
    } else {
      double significand = field == 0 ? fraction : fraction + (1 << HALF_FRACTION_BITS);
      int exponent = HALF_MIN_EXPONENT + Math.max(field - 1, 0);
      magnitude = Math.scalb(significand, exponent - HALF_FRACTION_BITS);
    }
    return (bits & HALF_SIGN) == 0 ? magnitude : -magnitude;
  }
}
