package org.cljptx.internal.cpu;

import java.nio.LongBuffer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Extent;

/** An array in native memory of records whose fields, one word each, are the constants of F. */
@SuppressWarnings("EnumOrdinal") // The order of the constants is the layout.
public final class NativeRecords<F extends Enum<F>> {
  private final long address;
  private final int fields;
  private final LongBuffer words;

  private NativeRecords(long address, int fields, int count) {
    this.address = address;
    this.fields = fields;
    words = RawPointer.view(address, count * fields * Long.BYTES).asLongBuffer();
  }

  /** Records that hold zeros. */
  public static <F extends Enum<F>> NativeRecords<F> allocate(
      Class<F> layout, int count, Arena arena, String what) {
    int fields = layout.getEnumConstants().length;
    return new NativeRecords<>(
        arena.allocate((long) count * fields * Long.BYTES, what), fields, count);
  }

  /** One record that native code has made. */
  public static <F extends Enum<F>> NativeRecords<F> at(Class<F> layout, long address) {
    return new NativeRecords<>(address, layout.getEnumConstants().length, 1);
  }

  public long address() {
    return address;
  }

  public long address(int index) {
    return address + (long) index * fields * Long.BYTES;
  }

  public int indexOf(long record) {
    return (int) ((record - address) / Long.BYTES / fields);
  }

  public long get(int index, F field) {
    return words.get(index * fields + field.ordinal());
  }

  public void set(int index, F field, long value) {
    words.put(index * fields + field.ordinal(), value);
  }

  /** Sets three fields in a row. */
  void set(int index, F first, Extent extent) {
    int word = index * fields + first.ordinal();
    words.put(word, extent.x()).put(word + 1, extent.y()).put(word + 2, extent.z());
  }
}
