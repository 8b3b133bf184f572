package org.cljptx.internal.frontend.types;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The arithmetic types, in the order of their conversion rank. {@code signed char} is {@code char},
 * and an enumeration is the integer type that holds it. {@code long long} and {@code __int128} are
 * distinct types of 128 bits, which no built-in function takes. Neither of {@code bfloat16} and
 * {@code half} holds the other, so they meet at {@code float}.
 */
public enum ScalarType implements Type {
  BOOL(1, false),
  CHAR(1, true),
  UCHAR(1, false),
  SHORT(2, true),
  USHORT(2, false),
  INT(4, true),
  UINT(4, false),
  LONG(8, true),
  ULONG(8, false),
  LONG_LONG(16, true),
  ULONG_LONG(16, false),
  INT128(16, true),
  UINT128(16, false),
  BFLOAT16(2, true),
  HALF(2, true),
  FLOAT(4, true),
  DOUBLE(8, true);

  /** The types that OpenCL C defines, each of which has a name of one word. */
  public static final List<ScalarType> STANDARD =
      Stream.of(values()).filter(type -> !type.isWide() && type != BFLOAT16).toList();

  private final int bytes;
  private final boolean isSigned;

  ScalarType(int bytes, boolean isSigned) {
    this.bytes = bytes;
    this.isSigned = isSigned;
  }

  /** The integer type of 1, 2, 4, 8 or 16 bytes. */
  public static ScalarType integer(long bytes, boolean isSigned) {
    return switch ((int) bytes) {
      case 1 -> isSigned ? CHAR : UCHAR;
      case 2 -> isSigned ? SHORT : USHORT;
      case 4 -> isSigned ? INT : UINT;
      case 8 -> isSigned ? LONG : ULONG;
      case 16 -> isSigned ? INT128 : UINT128;
      default -> throw new IllegalArgumentException("no integer type has " + bytes + " bytes");
    };
  }

  @Override
  public long size() {
    return bytes;
  }

  public int bits() {
    return 8 * bytes;
  }

  public boolean isSigned() {
    return isSigned;
  }

  @Override
  public ScalarType laneType() {
    return this;
  }

  @Override
  public boolean isInteger() {
    return !isFloating();
  }

  @Override
  public boolean isFloating() {
    return this == BFLOAT16 || this == HALF || this == FLOAT || this == DOUBLE;
  }

  /** Whether this is one of the 128-bit integers. */
  public boolean isWide() {
    return bytes > Long.BYTES;
  }

  public boolean isLongLong() {
    return this == LONG_LONG || this == ULONG_LONG;
  }

  /** The type to use where nothing takes 128 bits: {@code long} for {@code long long}. */
  public ScalarType withoutLongLong() {
    return isLongLong() ? integer(Long.BYTES, isSigned) : this;
  }

  public boolean outranks(ScalarType other) {
    return compareTo(other) > 0;
  }

  /** This type for one lane, and else the vector of that many. */
  public Type withLanes(int lanes) {
    return lanes == 1 ? this : new VectorType(this, lanes);
  }

  /** Reduces {@code value} to this integer type's range, as a conversion does. */
  public BigInteger wrap(BigInteger value) {
    if (holds(value)) {
      return value;
    }
    if (this == BOOL) {
      return BigInteger.ONE;
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(bits());
    BigInteger unsigned = value.mod(modulus);
    return holds(unsigned) ? unsigned : unsigned.subtract(modulus);
  }

  /** Whether {@code value} is in this integer type's range. */
  public boolean holds(BigInteger value) {
    return value.bitLength() <= valueBits() && (isSigned || value.signum() >= 0);
  }

  public BigInteger minimum() {
    return isSigned ? maximum().not() : BigInteger.ZERO;
  }

  public BigInteger maximum() {
    return BigInteger.ONE.shiftLeft(valueBits()).subtract(BigInteger.ONE);
  }

  private int valueBits() {
    return this == BOOL ? 1 : bits() - (isSigned ? 1 : 0);
  }

  @Override
  public String toString() {
    return switch (this) {
      case LONG_LONG -> "long long";
      case ULONG_LONG -> "unsigned long long";
      case INT128 -> "__int128";
      case UINT128 -> "unsigned __int128";
      default -> name().toLowerCase(Locale.ROOT);
    };
  }
}
