package org.cljptx.internal.cpu;

import java.util.BitSet;
import org.cljptx.internal.cpu.commands.BufferHistory;
import org.cljptx.internal.cpu.commands.WatchedBuffer;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.runtime.Backend;

/** A buffer of the CPU device, or a view of one. To kernels each is an object of its own. */
final class CpuMemory implements WatchedBuffer {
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

  /** What a buffer shares with its views. */
  record Allocation(
      NativeBlock block, BufferShadow shadow, UntouchedChunks untouched, BufferHistory history) {}

  private final Allocation allocation;
  private final boolean isView;
  private final long origin;
  private final long size;
  private final boolean readOnly;
  private final Slots slots;
  private final int slot;

  private CpuMemory(
      Allocation allocation,
      boolean isView,
      long origin,
      long size,
      boolean readOnly,
      Slots slots) {
    this.allocation = allocation;
    this.isView = isView;
    this.origin = origin;
    this.size = size;
    this.readOnly = readOnly;
    this.slots = slots;
    this.slot = slots.take();
  }

  static CpuMemory allocate(long size, Slots slots) {
    var block = new NativeBlock(size, "a buffer");
    var shadow = new BufferShadow(size);
    var untouched = new UntouchedChunks(block.address(), size, shadow);
    var allocation = new Allocation(block, shadow, untouched, new BufferHistory());
    return new CpuMemory(allocation, false, 0, size, false, slots);
  }

  @Override
  public Backend.Memory view(long offset, long bytes, boolean isReadOnly) {
    return new CpuMemory(allocation, true, origin + offset, bytes, readOnly || isReadOnly, slots);
  }

  @Override
  public long size() {
    return size;
  }

  Allocation allocation() {
    return allocation;
  }

  @Override
  public BufferHistory history() {
    return allocation.history;
  }

  @Override
  public long origin() {
    return origin;
  }

  @Override
  public boolean isReadOnly() {
    return readOnly;
  }

  /** For an access to any of its bytes. */
  long address() {
    return address(0, size);
  }

  /** For an access to just these bytes. */
  long address(long offset, long bytes) {
    allocation.untouched.touch(origin + offset, bytes);
    return allocation.block.address() + origin + offset;
  }

  /** 0 if the allocation has always been wholly set. */
  long shadowAddress() {
    long start = allocation.shadow.address();
    return start == 0 ? 0 : start + origin;
  }

  void countAsWritten() {
    allocation.shadow.set(origin, size);
  }

  int objectId() {
    return VirtualAddress.bufferId(slot);
  }

  @Override
  public void close() {
    if (!isView) {
      allocation.block.close();
      allocation.shadow.close();
    }
    slots.free(slot);
  }
}
