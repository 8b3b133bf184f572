package org.cljptx.internal.runtime.gpu;

import java.util.function.LongConsumer;
import org.cljptx.internal.runtime.Backend;

/** The end of a launch that is timed for the sake of its kernel's variants. */
final class SampledFence implements Backend.Fence {
  private final Backend.Fence fence;
  private final LongConsumer sample;
  private final boolean showsTime;
  private volatile boolean reached;

  SampledFence(Backend.Fence fence, LongConsumer sample, boolean showsTime) {
    this.fence = fence;
    this.sample = sample;
    this.showsTime = showsTime;
  }

  static Backend.Fence unwrapped(Backend.Fence fence) {
    return fence instanceof SampledFence sampled ? sampled.fence : fence;
  }

  @Override
  public boolean isReached() {
    reached = fence.isReached();
    return reached;
  }

  @Override
  public long nanos() {
    return showsTime ? fence.nanos() : -1;
  }

  @Override
  public void close() {
    sample.accept(reached ? Math.max(0, fence.nanos()) : 0);
    fence.close();
  }
}
