package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_NOT_READY;
import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_EVENT_DEFAULT;
import static org.bytedeco.cuda.global.cudart.CU_EVENT_DISABLE_TIMING;
import static org.bytedeco.cuda.global.cudart.cuEventCreate;
import static org.bytedeco.cuda.global.cudart.cuEventDestroy;
import static org.bytedeco.cuda.global.cudart.cuEventElapsedTime;
import static org.bytedeco.cuda.global.cudart.cuEventQuery;
import static org.bytedeco.cuda.global.cudart.cuEventRecord;
import static org.bytedeco.cuda.global.cudart.cuEventSynchronize;
import static org.bytedeco.cuda.global.cudart.cuStreamWaitEvent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Patience;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/**
 * The fences of one CUDA stream, made of events that are used again and again.
 *
 * <p>Recording needs the context to be current, and is for the thread that has the stream.
 */
final class Timeline implements Resource {
  private static final String FAILURE = "cannot follow a queue on the GPU";
  private static final double NANOS_PER_MILLI = 1e6;

  private final Context context;
  private final CUstream_st stream;
  private final Deque<Mark> idleTimed = new ArrayDeque<>();
  private final Deque<Mark> idleUntimed = new ArrayDeque<>();
  private final List<Mark> all = new ArrayList<>();
  private final List<StreamFence> unreached = new ArrayList<>();

  /** An event in the stream. It is used again once all its holders have released it. */
  final class Mark {
    private final CUevent_st event = new CUevent_st();
    private final boolean timed;
    private int holders;

    private Mark(boolean timed) {
      this.timed = timed;
      int flags = timed ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING;
      Driver.check(cuEventCreate(event, flags), FAILURE);
    }

    void hold() {
      synchronized (Timeline.this) {
        holders++;
      }
    }

    void release() {
      synchronized (Timeline.this) {
        if (--holders == 0) {
          (timed ? idleTimed : idleUntimed).push(this);
        }
      }
    }
  }

  Timeline(Context context, CUstream_st stream) {
    this.context = context;
    this.stream = stream;
  }

  /** Marks the present end of the stream. The caller holds the result. */
  Mark mark(boolean timed) {
    Mark mark = idle(timed);
    Driver.check(cuEventRecord(mark.event, stream), FAILURE);
    return mark;
  }

  private synchronized Mark idle(boolean timed) {
    Mark mark = (timed ? idleTimed : idleUntimed).poll();
    if (mark == null) {
      mark = new Mark(timed);
      all.add(mark);
    }
    mark.holders = 1;
    return mark;
  }

  /**
   * Makes a fence, which takes over the caller's hold on the marks.
   *
   * @param end the latest mark
   * @param kernel the name of the kernel between the two, if that is what lies there
   */
  synchronized Backend.Fence fence(@Nullable Mark start, Mark end, @Nullable String kernel) {
    var fence = new StreamFence(start, end, kernel);
    unreached.add(fence);
    return fence;
  }

  Backend.Fence untimedFence() {
    return fence(null, mark(false), null);
  }

  static void awaitAndClose(Backend.Fence fence) {
    for (var patience = new Patience(); !fence.isReached(); ) {
      patience.pause();
    }
    fence.close();
  }

  /** Makes this stream wait for a fence of another. */
  void waitFor(Backend.Fence fence) {
    ((StreamFence) fence).delay(stream);
  }

  /** Finds out how far the stream has come, by bisection, as each query delays the launches. */
  private void catchUp() {
    try (Resource current = context.enter()) {
      int reached = 0;
      int limit = unreached.size();
      for (int probe = 0; reached < limit; probe = (reached + limit) / 2) {
        int result = cuEventQuery(unreached.get(probe).end.event);
        if (result == CUDA_SUCCESS) {
          reached = probe + 1;
        } else if (result == CUDA_ERROR_NOT_READY) {
          limit = probe;
        } else {
          failAll(result);
          return;
        }
      }
      if (reached > 0) {
        // It returns at once, and has the driver write out what kernels have printed.
        cuEventSynchronize(unreached.get(reached - 1).end.event);
        for (int i = 0; i < reached; i++) {
          unreached.get(i).reached = true;
        }
        unreached.subList(0, reached).clear();
      }
    }
  }

  /** A fault ends all work of the context, and CUDA does not say which command it came from. */
  private void failAll(int result) {
    List<String> kernels =
        unreached.stream()
            .map(fence -> fence.kernel)
            .filter(name -> name != null)
            .distinct()
            .toList();
    String culprit =
        kernels.isEmpty() ? "a command" : "kernel '" + String.join("' or '", kernels) + "'";
    String message = culprit + " failed on the GPU: " + Driver.describe(result);
    unreached.forEach(fence -> fence.failure = message);
    unreached.clear();
  }

  @Override
  public synchronized void close() {
    all.forEach(mark -> context.call(() -> cuEventDestroy(mark.event)));
  }

  private final class StreamFence implements Backend.Fence {
    private final @Nullable Mark start;
    private final Mark end;
    private final @Nullable String kernel;
    private boolean reached;
    private @Nullable String failure;

    StreamFence(@Nullable Mark start, Mark end, @Nullable String kernel) {
      this.start = start;
      this.end = end;
      this.kernel = kernel;
    }

    @Override
    public boolean isReached() {
      synchronized (Timeline.this) {
        if (!reached && failure == null) {
          catchUp();
        }
        if (failure != null) {
          throw new DeviceException(failure);
        }
        return reached;
      }
    }

    @Override
    public long nanos() {
      Mark from = start;
      float[] millis = new float[1];
      return from != null
              && context.call(() -> cuEventElapsedTime(millis, from.event, end.event))
                  == CUDA_SUCCESS
          ? Math.round(millis[0] * NANOS_PER_MILLI)
          : -1;
    }

    void delay(CUstream_st other) {
      synchronized (Timeline.this) {
        // After that, its event may stand for something else.
        if (!reached && failure == null) {
          Driver.check(cuStreamWaitEvent(other, end.event, 0), FAILURE);
        }
      }
    }

    @Override
    public void close() {
      end.release();
      if (start != null) {
        start.release();
      }
    }
  }
}
