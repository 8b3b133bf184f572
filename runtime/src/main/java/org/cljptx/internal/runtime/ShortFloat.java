package org.cljptx.internal.runtime;

/** The floating-point formats of 16 bits, which Java 17 lacks. */
public enum ShortFloat {
  HALF(10, -14),
  BFLOAT16(7, -126);

  private static final int SIGN = 0x8000;

  private final int fractionBits;
  private final int minExponent;
  private final int infinity;

  ShortFloat(int fractionBits, int minExponent) {
    this.fractionBits = fractionBits;
    this.minExponent = minExponent;
    this.infinity = SIGN - (1 << fractionBits);
  }

  public double toDouble(short bits) {
    int magnitude = bits & (SIGN - 1);
    double value;
    if (magnitude >= infinity) {
      value = magnitude == infinity ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      int binade = Math.max((magnitude >> fractionBits) - 1, 0);
      double significand = magnitude - (binade << fractionBits);
      value = Math.scalb(significand, binade + minExponent - fractionBits);
    }
    return bits < 0 ? -value : value;
  }

  /** Rounds to nearest, ties to even. */
  public short fromDouble(double value) {
    if (Double.isNaN(value)) {
      return (short) (infinity | (1 << (fractionBits - 1)));
    }
    int sign = Double.doubleToRawLongBits(value) < 0 ? SIGN : 0;
    int exponent = Math.max(Math.getExponent(value), minExponent);
    double significand = Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
    double magnitude = ((exponent - minExponent) << fractionBits) + significand;
    return (short) (sign | (int) Math.min(magnitude, infinity));
  }

  /** The nearest value of this format. */
  public double round(double value) {
    return toDouble(fromDouble(value));
  }
}
