package org.cljptx.program;

import java.util.Locale;

/** The scalar types of OpenCL C that a host can pass. */
public enum ScalarType {
  /** Signed, 8 bits. */
  CHAR(1),
  /** Unsigned, 8 bits. */
  UCHAR(1),
  /** Signed, 16 bits. */
  SHORT(2),
  /** Unsigned, 16 bits. */
  USHORT(2),
  /** Signed, 32 bits. */
  INT(4),
  /** Unsigned, 32 bits. */
  UINT(4),
  /** Signed, 64 bits. */
  LONG(8),
  /** Unsigned, 64 bits. */
  ULONG(8),
  /** IEEE 754 binary16. */
  HALF(2),
  /** IEEE 754 binary32. */
  FLOAT(4),
  /** IEEE 754 binary64. */
  DOUBLE(8),
  /** The upper 16 bits of a binary32. */
  BFLOAT16(2);

  private final int size;

  ScalarType(int size) {
    this.size = size;
  }

  /** Returns the size in bytes. */
  public int size() {
    return size;
  }

  /** Returns the name in OpenCL C. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
