package org.cljptx.internal.cpu;

import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.DeviceException;

/** Zeroed memory outside the Java heap. Pages that nobody touches cost nothing. */
final class NativeBlock implements Resource {
  /** That of the largest type, {@code long16}. */
  static final int ALIGNMENT = 128;

  private final Pointer allocation;
  private final long address;

  /** Allocates {@code bytes} for the purpose that {@code what} names in errors. */
  NativeBlock(long bytes, String what) {
    Pointer block =
        bytes < VirtualAddress.MAX_OBJECT_BYTES ? Pointer.calloc(bytes + ALIGNMENT, 1) : null;
    if (block == null) {
      throw new DeviceException("the CPU device cannot allocate " + bytes + " bytes for " + what);
    }
    allocation = block;
    address = aligned(block.address());
  }

  static long aligned(long value) {
    return (value + ALIGNMENT - 1) & -ALIGNMENT;
  }

  long address() {
    return address;
  }

  @Override
  public void close() {
    Pointer.free(allocation);
  }
}
