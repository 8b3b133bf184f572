package org.cljptx.internal.cpu;

import java.util.BitSet;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.runtime.Backend;

/** A buffer of the CPU device. */
final class CpuMemory implements Backend.Memory {
  /** Hands out the smallest numbers that no live buffer has, which keeps object tables short. */
  static final class Slots {
    private final BitSet taken = new BitSet();

    synchronized int take() {
      int slot = taken.nextClearBit(0);
      taken.set(slot);
      return slot;
    }

    synchronized void free(int slot) {
      taken.clear(slot);
    }
  }

  private final NativeBlock block;
  private final BufferShadow shadow;
  private final long size;
  private final Slots slots;
  private final int slot;

  CpuMemory(long size, Slots slots) {
    this.block = new NativeBlock(size, "a buffer");
    this.shadow = new BufferShadow(size);
    this.size = size;
    this.slots = slots;
    this.slot = slots.take();
  }

  @Override
  public long size() {
    return size;
  }

  long address() {
    return block.address();
  }

  BufferShadow shadow() {
    return shadow;
  }

  int objectId() {
    return VirtualAddress.bufferId(slot);
  }

  @Override
  public void close() {
    block.close();
    shadow.close();
    slots.free(slot);
  }
}
