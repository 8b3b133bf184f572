package org.cljptx.internal.cpu;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.runtime.Resource;

/** Native memory that is freed all at once. */
public final class Arena implements Resource {
  private final List<NativeBlock> blocks = new ArrayList<>();

  /** The address of zeroed memory. */
  public synchronized long allocate(long bytes, String what) {
    NativeBlock block = new NativeBlock(bytes, what);
    blocks.add(block);
    return block.address();
  }

  @Override
  public void close() {
    blocks.forEach(NativeBlock::close);
  }
}
