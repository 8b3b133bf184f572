package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_EVENT_DEFAULT;
import static org.bytedeco.cuda.global.cudart.CU_STREAM_NON_BLOCKING;
import static org.bytedeco.cuda.global.cudart.cuEventCreate;
import static org.bytedeco.cuda.global.cudart.cuEventDestroy;
import static org.bytedeco.cuda.global.cudart.cuEventElapsedTime;
import static org.bytedeco.cuda.global.cudart.cuEventRecord;
import static org.bytedeco.cuda.global.cudart.cuLaunchKernel;
import static org.bytedeco.cuda.global.cudart.cuMemAllocHost;
import static org.bytedeco.cuda.global.cudart.cuMemFreeHost;
import static org.bytedeco.cuda.global.cudart.cuMemcpyDtoDAsync;
import static org.bytedeco.cuda.global.cudart.cuStreamCreate;
import static org.bytedeco.cuda.global.cudart.cuStreamDestroy;
import static org.bytedeco.cuda.global.cudart.cuStreamSynchronize;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.LaunchMonitor;
import org.cljptx.runtime.DeviceException;

/** A CUDA stream. Only its queue's thread uses it. */
final class GpuStream implements Backend.Stream {
  private static final int STAGING_BYTES = 4 << 20;
  private static final double NANOS_PER_MILLI = 1e6;

  private final Context context;
  private final CUstream_st stream = new CUstream_st();
  private final CUevent_st start = new CUevent_st();
  private final CUevent_st end = new CUevent_st();

  /** Page-locked, which lets transfers overlap kernels. Allocated at the first transfer. */
  private final Pointer staging = new Pointer();

  GpuStream(Context context) {
    this.context = context;
    String failure = "cannot create a queue on the GPU";
    try {
      context.check(failure, () -> cuStreamCreate(stream, CU_STREAM_NON_BLOCKING));
      context.check(failure, () -> cuEventCreate(start, CU_EVENT_DEFAULT));
      context.check(failure, () -> cuEventCreate(end, CU_EVENT_DEFAULT));
    } catch (DeviceException e) {
      close();
      throw e;
    }
  }

  @Override
  public void write(Backend.Memory target, long offset, HostData source) {
    upload((GpuStorage) target, offset, source.bytes(), source::copyTo);
  }

  /** Fills memory with zeros. CUDA has no call that does so for an array. */
  void clear(GpuStorage target) {
    upload(target, 0, target.size(), (done, window) -> Pointer.memset(staging, 0, window.limit()));
  }

  private void upload(
      GpuStorage target, long offset, long bytes, BiConsumer<Long, ByteBuffer> producer) {
    for (long done = 0; done < bytes; ) {
      long at = offset + done;
      ByteBuffer window = stage(target, at, bytes - done);
      producer.accept(done, window);
      transfer(() -> target.upload(at, staging, window.limit(), stream));
      done += window.limit();
    }
  }

  @Override
  public void read(Backend.Memory memory, long offset, HostData target) {
    GpuStorage source = (GpuStorage) memory;
    for (long done = 0; done < target.bytes(); ) {
      long at = offset + done;
      ByteBuffer window = stage(source, at, target.bytes() - done);
      transfer(() -> source.download(at, staging, window.limit(), stream));
      target.copyFrom(done, window);
      done += window.limit();
    }
  }

  @Override
  public void copy(
      Backend.Memory source,
      long sourceOffset,
      Backend.Memory target,
      long targetOffset,
      long bytes) {
    long from = GpuMemory.address(source) + sourceOffset;
    long to = GpuMemory.address(target) + targetOffset;
    transfer(() -> cuMemcpyDtoDAsync(to, from, bytes, stream));
  }

  @Override
  public Duration launch(
      Backend.Entry entry, Grid grid, List<Argument> arguments, LaunchMonitor monitor) {
    GpuKernel kernel = (GpuKernel) entry;
    CUfunc_st function = GridSlice.isPlain(grid) ? kernel.plain() : kernel.ranged();
    String failure = "kernel '" + kernel.name() + "' failed on the GPU";
    try (var parameters = new LaunchParameters(arguments, grid)) {
      // The sizes alone fit, or the call would have been refused; CUDA only says "invalid
      // argument".
      if (parameters.sharedBytes() > kernel.dynamicSharedLimit()) {
        throw new DeviceException(
            "%s: with padding, its __local arguments need %s bytes, and %s are free"
                .formatted(failure, parameters.sharedBytes(), kernel.dynamicSharedLimit()));
      }
      context.check(failure, () -> enqueue(function, grid, parameters));
    } finally {
      // Also when a later slice was refused: the earlier ones still use the buffers.
      context.check(failure, () -> cuStreamSynchronize(stream));
    }
    float[] millis = new float[1];
    context.check(failure, () -> cuEventElapsedTime(millis, start, end));
    return Duration.ofNanos(Math.round(millis[0] * NANOS_PER_MILLI));
  }

  /** The host's time between the two events counts as the kernel's, so little happens here. */
  private int enqueue(CUfunc_st function, Grid grid, LaunchParameters parameters) {
    GridSlice slice = GridSlice.first(grid.groups());
    int result = cuEventRecord(start, stream);
    for (; slice != null && result == CUDA_SUCCESS; slice = slice.next(grid.groups())) {
      result = launch(function, slice, grid, parameters);
    }
    return result == CUDA_SUCCESS ? cuEventRecord(end, stream) : result;
  }

  private int launch(CUfunc_st function, GridSlice slice, Grid grid, LaunchParameters parameters) {
    Extent blocks = slice.groups();
    Extent threads = grid.localSize();
    return cuLaunchKernel(
        function,
        (int) blocks.x(),
        (int) blocks.y(),
        (int) blocks.z(),
        (int) threads.x(),
        (int) threads.y(),
        (int) threads.z(),
        parameters.sharedBytes(),
        stream,
        parameters.table(slice.firstGroup()),
        (PointerPointer<?>) null);
  }

  /** Host memory for the next piece of a transfer. */
  private ByteBuffer stage(GpuStorage memory, long offset, long rest) {
    if (staging.isNull()) {
      context.check("cannot lock host memory", () -> cuMemAllocHost(staging, STAGING_BYTES));
    }
    return RawPointer.view(
        staging.address(), (int) memory.piece(offset, Math.min(rest, STAGING_BYTES)));
  }

  private void transfer(IntSupplier copy) {
    String failure = "a copy failed on the GPU";
    context.check(failure, copy);
    context.check(failure, () -> cuStreamSynchronize(stream));
  }

  @Override
  public void close() {
    free(staging, () -> cuMemFreeHost(staging));
    free(end, () -> cuEventDestroy(end));
    free(start, () -> cuEventDestroy(start));
    free(stream, () -> cuStreamDestroy(stream));
  }

  private void free(Pointer handle, IntSupplier call) {
    if (!handle.isNull()) {
      context.call(call);
    }
  }
}
