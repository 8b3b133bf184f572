package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.cuMemAllocHost;
import static org.bytedeco.cuda.global.cudart.cuMemFreeHost;
import static org.bytedeco.cuda.global.cudart.cuMemHostRegister;
import static org.bytedeco.cuda.global.cudart.cuMemHostUnregister;

import java.nio.ByteBuffer;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Resource;
import org.jspecify.annotations.Nullable;

/** The page-locked host memory of one device, which its copy engines reach by themselves. */
final class PinnedMemory implements Resource {
  static final int STAGING_BYTES = 4 << 20;

  private static final String FAILURE = "cannot lock host memory";

  private final Context context;
  private final @Nullable IntFunction<ByteBuffer> allocator;
  private final NavigableMap<Long, Long> ends = new ConcurrentSkipListMap<>();
  private final Deque<ByteBuffer> idleStaging = new ConcurrentLinkedDeque<>();
  private final Deque<Resource> stagingLocks = new ConcurrentLinkedDeque<>();

  /** Without an allocator of direct buffers, the driver allocates the memory for staging. */
  PinnedMemory(Context context, @Nullable IntFunction<ByteBuffer> allocator) {
    this.context = context;
    this.allocator = allocator;
  }

  Resource pin(long address, long bytes) {
    var start = new RawPointer(address);
    context.check(FAILURE, () -> cuMemHostRegister(start, bytes, 0));
    ends.put(address, address + bytes);
    return () -> {
      ends.remove(address);
      context.call(() -> cuMemHostUnregister(start));
    };
  }

  boolean holds(HostMemory memory) {
    long address = memory.address();
    Map.Entry<Long, Long> range = address == 0 ? null : ends.floorEntry(address);
    return range != null && address + memory.size() <= range.getValue();
  }

  /** Lends {@link #STAGING_BYTES} for one transfer. */
  ByteBuffer borrow() {
    ByteBuffer idle = idleStaging.poll();
    if (idle != null) {
      return idle;
    } else if (allocator != null) {
      ByteBuffer given = allocator.apply(STAGING_BYTES);
      stagingLocks.push(pin(new Pointer(given).address(), STAGING_BYTES));
      return given;
    }
    var block = new Pointer();
    context.check(FAILURE, () -> cuMemAllocHost(block, STAGING_BYTES));
    stagingLocks.push(() -> context.call(() -> cuMemFreeHost(block)));
    return RawPointer.view(block.address(), STAGING_BYTES);
  }

  void giveBack(ByteBuffer staging) {
    idleStaging.push(staging);
  }

  @Override
  public void close() {
    stagingLocks.forEach(Resource::close);
  }
}
