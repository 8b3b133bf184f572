package org.cljptx.internal.runtime;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.cljptx.program.ScalarType;

/** OpenCL's scalars in little-endian memory. Reads and writes move the buffer's position. */
public final class Scalars {
  private Scalars() {}

  public static boolean isFloating(ScalarType type) {
    return type == ScalarType.HALF || type == ScalarType.FLOAT || type == ScalarType.DOUBLE;
  }

  public static boolean isUnsigned(ScalarType type) {
    return switch (type) {
      case UCHAR, USHORT, UINT, ULONG -> true;
      default -> false;
    };
  }

  /** Whether a value is in the range of an integer type. */
  public static boolean holds(ScalarType type, BigInteger value) {
    int bits = type.size() * Byte.SIZE;
    return isUnsigned(type)
        ? value.signum() >= 0 && value.bitLength() <= bits
        : value.bitLength() < bits;
  }

  /** Writes the low {@code size} bytes of a value. */
  public static void putBits(ByteBuffer target, int size, long bits) {
    switch (size) {
      case Byte.BYTES -> target.put((byte) bits);
      case Short.BYTES -> target.putShort((short) bits);
      case Integer.BYTES -> target.putInt((int) bits);
      default -> target.putLong(bits);
    }
  }

  /** Reads {@code size} bytes, and extends their sign. */
  public static long getBits(ByteBuffer source, int size) {
    return switch (size) {
      case Byte.BYTES -> source.get();
      case Short.BYTES -> source.getShort();
      case Integer.BYTES -> source.getInt();
      default -> source.getLong();
    };
  }

  /** Rounds a value to the floating-point type of {@code size} bytes, and writes it. */
  public static void putFloatingPoint(ByteBuffer target, int size, double value) {
    switch (size) {
      case Short.BYTES -> target.putShort(Half.fromDouble(value));
      case Float.BYTES -> target.putFloat((float) value);
      default -> target.putDouble(value);
    }
  }

  public static double getFloatingPoint(ByteBuffer source, int size) {
    return switch (size) {
      case Short.BYTES -> Half.toDouble(source.getShort());
      case Float.BYTES -> source.getFloat();
      default -> source.getDouble();
    };
  }
}
