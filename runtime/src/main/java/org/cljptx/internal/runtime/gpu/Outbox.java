package org.cljptx.internal.runtime.gpu;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.runtime.Backend;

/**
 * Holds the data of a stream's small copies until the stream has passed them. The driver mostly
 * takes pageable memory along with the command, but CUDA does not promise that.
 */
final class Outbox {
  private static final int BLOCK_BYTES = 64 << 10;

  private record Full(ByteBuffer block, Backend.Fence passed) {}

  private final Timeline timeline;
  private final Deque<Full> full = new ArrayDeque<>();
  private ByteBuffer block = ByteBuffer.allocate(0);
  private long blockAddress;

  Outbox(Timeline timeline) {
    this.timeline = timeline;
  }

  /** Has some bytes written, and returns their address. Their copy must be started next. */
  long put(int bytes, Consumer<ByteBuffer> writer) {
    if (block.remaining() < bytes) {
      ByteBuffer next = emptyBlock(bytes);
      if (block.position() > 0) {
        full.add(new Full(block, timeline.untimedFence()));
      }
      block = next;
      blockAddress = new Pointer(next).address();
    }
    int start = block.position();
    writer.accept(block.slice(start, bytes));
    block.position(start + bytes);
    return blockAddress + start;
  }

  private ByteBuffer emptyBlock(int bytes) {
    while (!full.isEmpty() && full.element().passed().isReached()) {
      Full oldest = full.remove();
      oldest.passed().close();
      if (oldest.block().capacity() >= bytes) {
        return oldest.block().clear();
      }
    }
    return ByteBuffer.allocateDirect(Math.max(bytes, BLOCK_BYTES));
  }
}
