package org.cljptx.internal.cpu;

import java.util.BitSet;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.cpu.lower.InitialValues;
import org.cljptx.internal.memory.RawPointer;

/**
 * The parts of an unwritten buffer that no command has come near. They get their pattern and their
 * unset shadow only then, as some hosts allocate all of a device's memory just to measure it.
 */
final class UntouchedChunks {
  private static final int CHUNK_BYTES = 64 << 10;

  private final long address;
  private final long size;
  private final BufferShadow shadow;
  private final BitSet untouched = new BitSet();
  private boolean wasPartlySet;

  UntouchedChunks(long address, long size, BufferShadow shadow) {
    this.address = address;
    this.size = size;
    this.shadow = shadow;
  }

  synchronized void includeAll() {
    untouched.set(0, chunksUpTo(size));
  }

  /** Must precede each access to these bytes or to their shadow. */
  synchronized void touch(long offset, long bytes) {
    int end = chunksUpTo(offset + bytes);
    for (int chunk = untouched.nextSetBit((int) (offset / CHUNK_BYTES));
        chunk >= 0 && chunk < end;
        chunk = untouched.nextSetBit(chunk)) {
      Pointer.memset(
          new RawPointer(address + startOf(chunk)), InitialValues.PATTERN, sizeOf(chunk));
      shadow.unset(startOf(chunk), sizeOf(chunk));
      untouched.clear(chunk);
    }
  }

  /** Whether nothing in the whole buffer has ever been found set. */
  synchronized boolean isAllUnset() {
    wasPartlySet |= shadow.address() == 0;
    for (int chunk = untouched.nextClearBit(0);
        chunk < chunksUpTo(size) && !wasPartlySet;
        chunk = untouched.nextClearBit(chunk + 1)) {
      wasPartlySet = !shadow.isUnset(startOf(chunk), sizeOf(chunk));
    }
    return !wasPartlySet;
  }

  private static int chunksUpTo(long end) {
    return (int) ((end + CHUNK_BYTES - 1) / CHUNK_BYTES);
  }

  private static long startOf(int chunk) {
    return (long) chunk * CHUNK_BYTES;
  }

  private int sizeOf(int chunk) {
    return (int) Math.min(size - startOf(chunk), CHUNK_BYTES);
  }
}
