package org.cljptx.internal.runtime;

import java.nio.ByteBuffer;

/** The host's side of a transfer: bytes with no gaps between rows. Windows are direct buffers. */
public interface HostMemory {
  long size();

  /** Fills {@code window} with the bytes from {@code offset} on. */
  void copyTo(long offset, ByteBuffer window);

  /** Overwrites the bytes from {@code offset} on with {@code window}. */
  void copyFrom(long offset, ByteBuffer window);

  /** Where the bytes lie in this process; 0 if they are elsewhere, or may move. */
  default long address() {
    return 0;
  }
}
