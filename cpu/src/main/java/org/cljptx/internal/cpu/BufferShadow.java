package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Resource;
import org.jspecify.annotations.Nullable;

/**
 * Which bits of a buffer nothing has written: a one for each. It takes memory only once the buffer
 * has had such a bit.
 */
final class BufferShadow implements Resource {
  private static final int WINDOW_BYTES = 1 << 20;

  private final long size;
  private @Nullable NativeBlock bits;
  private boolean wasPartlySet;

  BufferShadow(long size) {
    this.size = size;
  }

  /** 0 if the buffer has always been wholly set. */
  synchronized long address() {
    return bits == null ? 0 : bits.address();
  }

  void unsetAll() {
    Pointer.memset(new RawPointer(allocated()), -1, size);
  }

  /** Whether nothing has ever been found set. */
  synchronized boolean isWhollyUnset() {
    long address = address();
    wasPartlySet |= address == 0;
    for (long done = 0; done < size && !wasPartlySet; done += WINDOW_BYTES) {
      ByteBuffer window =
          RawPointer.view(address + done, (int) Math.min(size - done, WINDOW_BYTES));
      while (window.hasRemaining() && !wasPartlySet) {
        wasPartlySet = window.get() != -1;
      }
    }
    return !wasPartlySet;
  }

  void set(long offset, long bytes) {
    long address = address();
    if (address != 0) {
      Pointer.memset(new RawPointer(address + offset), 0, bytes);
    }
  }

  void copy(long offset, BufferShadow source, long sourceOffset, long bytes) {
    long from = source.address();
    if (from == 0) {
      set(offset, bytes);
    } else {
      Pointer.memcpy(
          new RawPointer(allocated() + offset), new RawPointer(from + sourceOffset), bytes);
    }
  }

  private synchronized long allocated() {
    if (bits == null) {
      bits = new NativeBlock(size, "tracking uninitialised values");
    }
    return bits.address();
  }

  @Override
  public synchronized void close() {
    if (bits != null) {
      bits.close();
    }
  }
}
