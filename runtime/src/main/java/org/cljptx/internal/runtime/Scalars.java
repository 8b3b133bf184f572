package org.cljptx.internal.runtime;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.cljptx.program.ScalarType;

/** OpenCL's scalars in little-endian memory. Reads and writes move the buffer's position. */
public final class Scalars {
  private Scalars() {}

  public static boolean isFloating(ScalarType type) {
    return switch (type) {
      case BFLOAT16, HALF, FLOAT, DOUBLE -> true;
      default -> false;
    };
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

  /** Rounds a value to a floating-point type, and writes it. */
  public static void putFloatingPoint(ByteBuffer target, ScalarType type, double value) {
    switch (type) {
      case BFLOAT16 -> target.putShort(ShortFloat.BFLOAT16.fromDouble(value));
      case HALF -> target.putShort(ShortFloat.HALF.fromDouble(value));
      case FLOAT -> target.putFloat((float) value);
      default -> target.putDouble(value);
    }
  }

  public static double getFloatingPoint(ByteBuffer source, ScalarType type) {
    return switch (type) {
      case BFLOAT16 -> ShortFloat.BFLOAT16.toDouble(source.getShort());
      case HALF -> ShortFloat.HALF.toDouble(source.getShort());
      case FLOAT -> source.getFloat();
      default -> source.getDouble();
    };
  }
}
