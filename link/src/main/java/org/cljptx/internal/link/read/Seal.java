package org.cljptx.internal.link.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * The checksum that ends our bitcode files; without one, a flipped bit can pass for another valid
 * program. It is a top-level block of the bitstream, which LLVM's tools skip. docs/linking.md gives
 * its layout.
 */
public final class Seal {
  /** What a file's seal says of it. */
  enum State {
    ABSENT,
    BROKEN,
    INTACT
  }

  private static final int BLOCK_ID = 99;
  private static final int ENTER_BLOCK = 1;
  private static final int UNABBREVIATED_RECORD = 3;
  private static final int ABBREVIATION_BITS = 2;
  private static final int CHECKSUM_CODE = 1;

  /** Enters the block, and gives its length as two words. */
  private static final long OPENING =
      ENTER_BLOCK | BLOCK_ID << 2 | ABBREVIATION_BITS << 10 | 2L << Integer.SIZE;

  public static final int BYTES = 2 * Long.BYTES;

  /** A record's fields have six bits, of which the highest would continue a number. */
  private static final int FIELD_BITS = 6;

  private static final int DIGIT_BITS = FIELD_BITS - 1;
  private static final int DIGITS = 7;

  private Seal() {}

  public static byte[] append(byte[] bitcode) {
    return ByteBuffer.allocate(bitcode.length + BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(bitcode)
        .putLong(OPENING)
        .putLong(checksumRecord(bitcode, bitcode.length))
        .array();
  }

  static State of(byte[] file) {
    int start = file.length - BYTES;
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (start < 0 || bytes.getLong(start) != OPENING) {
      return State.ABSENT;
    }
    boolean matches = bytes.getLong(start + Long.BYTES) == checksumRecord(file, start);
    return matches ? State.INTACT : State.BROKEN;
  }

  /** The zeros that follow the record end the block. */
  private static long checksumRecord(byte[] bitcode, int length) {
    var checksum = new CRC32C();
    checksum.update(bitcode, 0, length);
    long fields = 0;
    for (int digit = DIGITS - 1; digit >= 0; digit--) {
      long value = (checksum.getValue() >> (digit * DIGIT_BITS)) % (1 << DIGIT_BITS);
      fields = fields << FIELD_BITS | value;
    }
    fields = (fields << FIELD_BITS | DIGITS) << FIELD_BITS | CHECKSUM_CODE;
    return fields << ABBREVIATION_BITS | UNABBREVIATED_RECORD;
  }
}
