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
  private final long size;
  private @Nullable NativeBlock bits;

  BufferShadow(long size) {
    this.size = size;
  }

  /** 0 if the buffer has always been wholly set. */
  synchronized long address() {
    return bits == null ? 0 : bits.address();
  }

  /** Lets bits be unset from now on. */
  void track() {
    var unused = allocated();
  }

  /** Does nothing unless the shadow is tracked. */
  void unset(long offset, long bytes) {
    fill(offset, bytes, -1);
  }

  /** The shadow must be tracked. */
  boolean isUnset(long offset, int bytes) {
    ByteBuffer window = RawPointer.view(address() + offset, bytes);
    while (window.hasRemaining()) {
      if (window.get() != -1) {
        return false;
      }
    }
    return true;
  }

  void set(long offset, long bytes) {
    fill(offset, bytes, 0);
  }

  private void fill(long offset, long bytes, int value) {
    long address = address();
    if (address != 0) {
      Pointer.memset(new RawPointer(address + offset), value, bytes);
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
