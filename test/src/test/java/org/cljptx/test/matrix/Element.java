package org.cljptx.test.matrix;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/**
 * The element types that docs/matrices.md lists. Values are doubles that the type holds exactly.
 */
enum Element {
  CHAR(1),
  UCHAR(1),
  INT(4),
  UINT(4),
  HALF(2),
  BFLOAT16(2),
  FLOAT(4),
  DOUBLE(8);

  final int bytes;

  Element(int bytes) {
    this.bytes = bytes;
  }

  /** The values of K. */
  List<Integer> depths() {
    return switch (bytes) {
      case 1 -> List.of(16, 32);
      case 2 -> List.of(8, 16, 32);
      default -> List.of(4, 8, 16, 32);
    };
  }

  boolean isInteger() {
    return compareTo(UINT) <= 0;
  }

  /** Integers wrap. */
  void put(ByteBuffer memory, int offset, double value) {
    switch (this) {
      case CHAR, UCHAR -> memory.put(offset, (byte) (long) value);
      case INT, UINT -> memory.putInt(offset, (int) (long) value);
      case HALF -> memory.putShort(offset, halfBits((float) value));
      case BFLOAT16 -> memory.putShort(offset, (short) (Float.floatToIntBits((float) value) >> 16));
      case FLOAT -> memory.putFloat(offset, (float) value);
      case DOUBLE -> memory.putDouble(offset, value);
    }
  }

  /** For zero and normal numbers. */
  private static short halfBits(float value) {
    int bits = Float.floatToIntBits(value);
    int magnitude = value == 0 ? 0 : (Math.getExponent(value) + 15) << 10 | (bits >> 13 & 0x3ff);
    return (short) ((bits >> 16 & 0x8000) | magnitude);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
