package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CU_STREAM_NON_BLOCKING;
import static org.bytedeco.cuda.global.cudart.cuStreamCreate;
import static org.bytedeco.cuda.global.cudart.cuStreamDestroy;
import static org.bytedeco.cuda.global.cudart.cuStreamSynchronize;

import java.util.List;
import java.util.function.LongConsumer;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/** A CUDA stream. Only transfers that need staging wait for it. */
final class GpuStream implements Backend.Stream {
  /**
   * A launch that follows another this soon starts at that one's end, which halves the events that
   * timing costs. The GPU can have been idle for no longer than this in between.
   */
  private static final long BACK_TO_BACK_NANOS = 5_000;

  private final Context context;
  private final PinnedMemory pinned;
  private final boolean timed;
  private final CUstream_st stream = new CUstream_st();
  private final Timeline timeline;
  private final Launcher launcher = new Launcher(stream);

  /** Held while the latest thing in the stream is a timed launch. */
  private Timeline.@Nullable Mark endOfLaunch;

  private long endOfLaunchNanos;

  /** Whether the GPU may have yet to write host memory that a later transfer reads. */
  private boolean mayWriteToHost;

  GpuStream(Context context, PinnedMemory pinned, boolean timed) {
    this.context = context;
    this.pinned = pinned;
    this.timed = timed;
    context.check(
        "cannot create a queue on the GPU", () -> cuStreamCreate(stream, CU_STREAM_NON_BLOCKING));
    timeline = new Timeline(context, stream);
  }

  @Override
  public boolean blocks(Command command) {
    return (command instanceof Command.Write write && !pinned.holds(write.source()))
        || (command instanceof Command.Read read && !pinned.holds(read.target()));
  }

  @Override
  public Backend.@Nullable Fence start(
      Command command, List<Backend.Fence> after, CommandMonitor monitor) {
    try (Resource current = context.enter()) {
      for (Backend.Fence fence : after) {
        forgetLaunch();
        timeline.waitFor(SampledFence.unwrapped(fence));
        mayWriteToHost = true;
      }
      if (command instanceof Command.Launch launch) {
        return launch(launch);
      }
      forgetLaunch();
      if (blocks(command)) {
        stage(command);
        return null;
      }
      Timeline.Mark start = timed ? timeline.mark(true) : null;
      transfer(command);
      return timeline.fence(start, timeline.mark(timed), null);
    } catch (DeviceException e) {
      // A part of the command may be running, on memory that its failure will free.
      context.call(() -> cuStreamSynchronize(stream));
      throw e;
    }
  }

  /** Fills memory outside any queue, and waits for that. */
  void fillNow(Command.Fill fill) {
    try (Resource current = context.enter()) {
      Fills.start(fill, stream);
      Timeline.awaitAndClose(timeline.untimedFence());
    }
  }

  private Backend.Fence launch(Command.Launch launch) {
    Launcher.Prepared prepared = launcher.prepare(launch);
    LongConsumer sample = prepared.sample();
    Timeline.Mark start = timed || sample != null ? startOfLaunch() : null;
    launcher.start(prepared);
    Timeline.Mark end = timeline.mark(start != null);
    if (timed) {
      end.hold();
      endOfLaunch = end;
      endOfLaunchNanos = System.nanoTime();
    }
    Backend.Fence fence = timeline.fence(start, end, prepared.kernel().name());
    return sample == null ? fence : new SampledFence(fence, sample, timed);
  }

  private Timeline.Mark startOfLaunch() {
    Timeline.Mark previous = endOfLaunch;
    if (previous != null && System.nanoTime() - endOfLaunchNanos < BACK_TO_BACK_NANOS) {
      endOfLaunch = null;
      return previous;
    }
    forgetLaunch();
    return timeline.mark(true);
  }

  private void forgetLaunch() {
    if (endOfLaunch != null) {
      endOfLaunch.release();
      endOfLaunch = null;
    }
  }

  private void transfer(Command command) {
    if (command instanceof Command.Write write) {
      Endpoint source = Endpoint.host(write.source().address(), write.size());
      source.copyTo(Endpoint.of(write.target()), write.size(), stream);
    } else if (command instanceof Command.Read read) {
      Endpoint target = Endpoint.host(read.target().address(), read.size());
      Endpoint.of(read.source()).copyTo(target, read.size(), stream);
      mayWriteToHost = true;
    } else if (command instanceof Command.Copy copy) {
      Endpoint.of(copy.source()).copyTo(Endpoint.of(copy.target()), copy.size(), stream);
    } else if (command instanceof Command.Fill fill && fill.size().volume() > 0) {
      Fills.start(fill, stream);
    }
  }

  private void stage(Command command) {
    if (command instanceof Command.Write write) {
      if (mayWriteToHost) {
        Timeline.awaitAndClose(timeline.untimedFence());
        mayWriteToHost = false;
      }
      try (var transfer = staged(write.target(), write.size())) {
        transfer.write(write.source());
      }
    } else if (command instanceof Command.Read read) {
      try (var transfer = staged(read.source(), read.size())) {
        transfer.read(read.target());
      }
    }
  }

  private StagedTransfer staged(Region region, Extent size) {
    return new StagedTransfer(pinned, timeline, stream, region, size);
  }

  @Override
  public void close() {
    timeline.close();
    context.call(() -> cuStreamDestroy(stream));
  }
}
