package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.cuMemAlloc;
import static org.bytedeco.cuda.global.cudart.cuMemFree;

import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Resource;

/** A buffer of a GPU, or a view of one, which has nothing to free. */
final class GpuMemory implements Backend.Memory {
  private final long address;
  private final long size;
  private final Resource allocation;

  private GpuMemory(long address, long size, Resource allocation) {
    this.address = address;
    this.size = size;
    this.allocation = allocation;
  }

  /** The contents start undefined. */
  static GpuMemory allocate(Context context, long size) {
    long[] address = new long[1];
    context.check("the GPU cannot allocate " + size + " bytes", () -> cuMemAlloc(address, size));
    return new GpuMemory(address[0], size, () -> context.call(() -> cuMemFree(address[0])));
  }

  /** What a kernel takes to reach a buffer or an image. */
  static long handle(Backend.Memory memory, boolean forWriting) {
    return memory instanceof GpuArray array
        ? array.handle(forWriting)
        : ((GpuMemory) memory).address;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public Backend.Memory view(long offset, long bytes, boolean readOnly) {
    return new GpuMemory(address + offset, bytes, () -> {});
  }

  @Override
  public void close() {
    allocation.close();
  }
}
