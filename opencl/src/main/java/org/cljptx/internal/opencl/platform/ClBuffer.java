package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;

/** A buffer or a sub-buffer. */
public final class ClBuffer extends ClMemory {
  private ClBuffer(Request request, Backend.Memory memory) {
    super(request, memory, memory.size(), request.flags().has(Cl.MEM_READ_ONLY));
  }

  private ClBuffer(Request request, ClBuffer parent, long offset, long size) {
    super(request, parent, offset, size);
  }

  public static ClBuffer create(Request request, long size) {
    ClPlatform platform = request.context().platform();
    long most = platform.device().maxAllocation();
    if (size <= 0 || size > most) {
      throw Status.INVALID_BUFFER_SIZE.because(
          "a buffer has 1 to %s bytes, not %s".formatted(most, Long.toUnsignedString(size)));
    }
    request.flags().requireFits(request.pointer());
    var buffer = new ClBuffer(request, platform.device().backend().allocateUnwritten(size));
    if (request.pointer() != 0) {
      platform.upload(
          HostRows.contiguous(request.pointer()), buffer.region(0, size), Extent.linear(size));
    }
    return buffer;
  }

  public ClBuffer subBuffer(MemoryFlags flags, long offset, long size) {
    Status.INVALID_MEM_OBJECT.unless(parent() == null, "the buffer is a sub-buffer itself");
    MemoryFlags inherited = flags.within(flags());
    Status.INVALID_BUFFER_SIZE.unless(size != 0, "the size is 0");
    requireWithin(offset, size);
    if (offset % Backend.Memory.ALIGNMENT != 0) {
      throw Status.MISALIGNED_SUB_BUFFER_OFFSET.because(
          "the offset %s is no multiple of %s".formatted(offset, Backend.Memory.ALIGNMENT));
    }
    var part = new Request(context(), inherited, Properties.NONE, request().pointer() + offset);
    return new ClBuffer(part, this, offset, size);
  }

  @Override
  public int type() {
    return Cl.MEM_OBJECT_BUFFER;
  }

  /** Checks that some bytes lie within the buffer, and returns their place. */
  public Region region(long offset, long bytes) {
    requireWithin(offset, bytes);
    return Region.linear(memory(), offset() + offset);
  }

  /** The same for a box. */
  public Region region(Box box) {
    requireWithin(box.offset(), box.span());
    return new Region(memory(), offset() + box.offset(), box.rowPitch(), box.slicePitch());
  }

  private void requireWithin(long offset, long bytes) {
    if (offset < 0 || bytes < 0 || bytes > size() - offset) {
      throw Status.INVALID_VALUE.because(
          "%s bytes at offset %s do not fit a buffer of %s bytes"
              .formatted(Long.toUnsignedString(bytes), Long.toUnsignedString(offset), size()));
    }
  }
}
