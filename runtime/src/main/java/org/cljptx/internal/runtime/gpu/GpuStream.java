package org.cljptx.internal.runtime.gpu;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongConsumer;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/** Puts commands into a CUDA stream. Only transfers that need staging wait for it. */
final class GpuStream implements Backend.Stream {
  /**
   * A launch that follows another this soon starts at that one's end, which halves the events that
   * timing costs. The GPU can have been idle for no longer than this in between.
   */
  private static final long BACK_TO_BACK_NANOS = 5_000;

  /** However busy the stream stays, a command is seen to end within so many more. */
  private static final int MOST_WITHOUT_A_MARK = 64;

  /** The driver does not wait for the stream to copy so much pageable memory. */
  private static final int SMALL_WRITE_BYTES = 16 << 10;

  private final Context context;
  private final PinnedMemory pinned;
  private final boolean timed;
  private final CudaStream stream;
  private final Timeline timeline;
  private final Launcher launcher;
  private final Outbox outbox;

  /** Held while the latest thing in the stream is a timed launch. */
  private Timeline.@Nullable Mark endOfLaunch;

  private long endOfLaunchNanos;

  /** Whether the GPU may have yet to write host memory that a later transfer reads. */
  private volatile boolean mayWriteToHost;

  private int sinceMark;

  GpuStream(Context context, PinnedMemory pinned, boolean timed) {
    this.context = context;
    this.pinned = pinned;
    this.timed = timed;
    stream = new CudaStream(context);
    launcher = new Launcher(stream);
    timeline = new Timeline(context, stream);
    outbox = new Outbox(timeline);
  }

  @Override
  public boolean blocks(Command command, boolean listsAny) {
    if (command instanceof Command.Write write) {
      return !pinned.holds(write.source()) && (listsAny || mayWriteToHost || !isSmall(write));
    }
    if (command instanceof Command.Copy copy) {
      return !Endpoint.of(copy.source()).reaches(Endpoint.of(copy.target()));
    }
    return command instanceof Command.Read read && !pinned.holds(read.target());
  }

  private static boolean isSmall(Command.Write write) {
    return write.size().volume() <= SMALL_WRITE_BYTES
        && write.target().memory() instanceof GpuMemory
        && write.target().isDense(write.size());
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
        return launch(launch, monitor.isWatched());
      }
      forgetLaunch();
      if (blocks(command, false)) {
        stage(command);
        return null;
      }
      Timeline.Mark start = timed ? timeline.mark(true) : null;
      transfer(command);
      return timeline.fence(start, end(start, monitor.isWatched()), null);
    } catch (DeviceException e) {
      // A part of the command may be running, on memory that its failure will free.
      stream.drain();
      throw e;
    }
  }

  /** Fills memory outside any queue, and waits for that. */
  void fillNow(Command.Fill fill) {
    try (Resource current = context.enter()) {
      Fills.start(fill, stream, outbox);
      Timeline.awaitAndClose(timeline.idleFence());
    }
  }

  private Backend.Fence launch(Command.Launch launch, boolean isWatched) {
    Launcher.Prepared prepared = launcher.prepare(launch);
    LongConsumer sample = prepared.sample();
    Timeline.Mark start = timed || sample != null ? startOfLaunch() : null;
    launcher.start(prepared);
    Timeline.Mark end = end(start, isWatched || prepared.kernel().prints());
    if (timed && end != null) {
      end.hold();
      endOfLaunch = end;
      endOfLaunchNanos = System.nanoTime();
    }
    Backend.Fence fence = timeline.fence(start, end, prepared.kernel());
    return sample == null ? fence : new SampledFence(fence, sample, timed);
  }

  private Timeline.@Nullable Mark end(Timeline.@Nullable Mark start, boolean isNeeded) {
    if (start == null && !isNeeded && ++sinceMark < MOST_WITHOUT_A_MARK) {
      return null;
    }
    sinceMark = 0;
    return timeline.mark(start != null);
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
      write(write);
    } else if (command instanceof Command.Read read) {
      Endpoint target = Endpoint.host(read.target().address(), read.size());
      Endpoint.of(read.source()).copyTo(target, read.size(), stream);
      mayWriteToHost = true;
    } else if (command instanceof Command.Copy copy) {
      Endpoint.of(copy.source()).copyTo(Endpoint.of(copy.target()), copy.size(), stream);
    } else if (command instanceof Command.Fill fill && fill.size().volume() > 0) {
      Fills.start(fill, stream, outbox);
    }
  }

  private void write(Command.Write write) {
    long address = write.source().address();
    if (!pinned.holds(write.source())) {
      int bytes = (int) write.size().volume();
      if (bytes == Byte.BYTES || bytes == Integer.BYTES) {
        // A flag or a counter, which the driver sets sooner than it copies.
        byte[] value = new byte[bytes];
        write.source().copyTo(0, ByteBuffer.wrap(value));
        Fills.start(new Command.Fill(write.target(), Extent.linear(bytes), value), stream, outbox);
        return;
      }
      address = outbox.put(bytes, place -> write.source().copyTo(0, place));
    }
    Endpoint.host(address, write.size()).copyTo(Endpoint.of(write.target()), write.size(), stream);
  }

  private void stage(Command command) {
    if (command instanceof Command.Write write) {
      if (mayWriteToHost) {
        Timeline.awaitAndClose(timeline.idleFence());
        mayWriteToHost = false;
      }
      try (var transfer = staged(write.target(), write.size())) {
        transfer.write(write.source());
      }
    } else if (command instanceof Command.Read read) {
      try (var transfer = staged(read.source(), read.size())) {
        transfer.read(read.target());
      }
    } else if (command instanceof Command.Copy copy) {
      copyThroughHost(copy);
    }
  }

  private void copyThroughHost(Command.Copy copy) {
    Extent whole = copy.size();
    for (long done = 0; done < whole.volume(); ) {
      Piece piece = Piece.at(done, whole, PinnedMemory.STAGING_BYTES);
      var host = new HostData(ByteBuffer.allocate((int) piece.size().volume()));
      stage(new Command.Read(piece.partOf(copy.source()), host, piece.size()));
      stage(new Command.Write(host, piece.partOf(copy.target()), piece.size()));
      done = piece.end();
    }
  }

  private StagedTransfer staged(Region region, Extent size) {
    return new StagedTransfer(pinned, timeline, stream, region, size);
  }

  @Override
  public void close() {
    timeline.close();
    stream.close();
  }
}
