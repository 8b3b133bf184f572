package org.cljptx.internal.link.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads who wrote a bitcode file, which the C API tells only when it fails to read the rest. */
final class BitcodeHeader {
  /** The abbreviation with which LLVM's writer opens the identification block. */
  private static final int PRODUCER_ABBREVIATION = 0x24300c62;

  private static final int ABBREVIATION_OFFSET = 12;

  /** A length and then the characters of a name such as {@code LLVM20.1.7}, six bits each. */
  private static final int PRODUCER_OFFSET = 16;

  private static final String CHAR6 =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
  private static final int CHAR6_BITS = 6;
  private static final Pattern MAJOR_VERSION = Pattern.compile("LLVM([0-9]+)\\.");

  private BitcodeHeader() {}

  /** The major version of the LLVM that wrote the bytes; empty for text or another writer. */
  static OptionalInt producerVersion(byte[] contents) {
    ByteBuffer bytes = ByteBuffer.wrap(contents).order(ByteOrder.LITTLE_ENDIAN);
    if (contents.length < PRODUCER_OFFSET + Long.BYTES
        || bytes.getInt(ABBREVIATION_OFFSET) != PRODUCER_ABBREVIATION) {
      return OptionalInt.empty();
    }
    long bits = bytes.getLong(PRODUCER_OFFSET);
    StringBuilder producer = new StringBuilder();
    for (int at = CHAR6_BITS; at + CHAR6_BITS <= Long.SIZE; at += CHAR6_BITS) {
      producer.append(CHAR6.charAt((int) (bits >>> at) & (CHAR6.length() - 1)));
    }
    Matcher version = MAJOR_VERSION.matcher(producer);
    return version.lookingAt()
        ? OptionalInt.of(Integer.parseInt(version.group(1)))
        : OptionalInt.empty();
  }
}
