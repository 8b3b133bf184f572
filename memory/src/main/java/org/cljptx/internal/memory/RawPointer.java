package org.cljptx.internal.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bytedeco.javacpp.BytePointer;

/** A pointer to memory that someone else owns. */
public final class RawPointer extends BytePointer {
  public RawPointer(long address) {
    this.address = address;
  }

  /** The address of a direct buffer's position. */
  public static long addressOf(ByteBuffer direct) {
    return new BytePointer(direct).address() + direct.position();
  }

  public static ByteBuffer view(long address, int bytes) {
    return new RawPointer(address).capacity(bytes).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }
}
