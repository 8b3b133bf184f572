package org.cljptx.internal.frontend.typed;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.Type;

/** The bytes of an object that are known at compile time: little-endian, and zero unless set. */
public final class StaticData {
  /**
   * A pointer, of the given type, to {@code addend} bytes into a static variable.
   *
   * @param storedAs that type, or the integer that the pointer was cast to
   */
  public record Address(VariableSymbol target, long addend, PointerType type, Type storedAs) {}

  private byte[] bytes = new byte[0];
  private final NavigableMap<Long, Address> addresses = new TreeMap<>();

  /** Writes the low {@code size} bytes of {@code bits}. */
  public void write(long offset, int size, long bits) {
    if (!addresses.isEmpty()) {
      addresses.subMap(offset - PointerType.SIZE, false, offset + size, false).clear();
    }
    if (offset + size > bytes.length) {
      if (bits == 0 && offset >= bytes.length) {
        return;
      }
      long roomToGrow = Math.min(2L * bytes.length, Integer.MAX_VALUE / 2);
      bytes = Arrays.copyOf(bytes, Math.toIntExact(Math.max(offset + size, roomToGrow)));
    }
    for (int i = 0; i < size; i++) {
      bytes[(int) offset + i] = (byte) (bits >>> (Byte.SIZE * i));
    }
  }

  /** Writes an integer of any size in two's complement. */
  public void write(long offset, int size, BigInteger value) {
    for (int at = 0; at < size; at += Long.BYTES) {
      long word = value.shiftRight(Byte.SIZE * at).longValue();
      write(offset + at, Math.min(size - at, Long.BYTES), word);
    }
  }

  public void write(long offset, Address address) {
    write(offset, PointerType.SIZE, 0);
    addresses.put(offset, address);
  }

  /** Reads an integer of any size, as unsigned. */
  public BigInteger readUnsigned(long offset, int size) {
    byte[] bigEndian = new byte[size];
    for (int i = 0; i < size; i++) {
      bigEndian[size - 1 - i] = (byte) read(offset + i, 1);
    }
    return new BigInteger(1, bigEndian);
  }

  /** Reads up to eight bytes, zero-extended. */
  public long read(long offset, int size) {
    long bits = 0;
    for (int i = 0; i < size && offset + i < bytes.length; i++) {
      bits |= (bytes[(int) offset + i] & 0xFFL) << (Byte.SIZE * i);
    }
    return bits;
  }

  /** The pointers to other variables, by offset. Their bytes read as zero. */
  public NavigableMap<Long, Address> addresses() {
    return Collections.unmodifiableNavigableMap(addresses);
  }

  /** Whether the given range holds nothing but zeros. */
  public boolean isZero(long offset, long size) {
    for (long i = offset; i < Math.min(offset + size, bytes.length); i++) {
      if (bytes[(int) i] != 0) {
        return false;
      }
    }
    return addresses.subMap(offset, offset + size).isEmpty();
  }
}
