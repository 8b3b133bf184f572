package org.cljptx.internal.runtime.gpu;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.bytedeco.cuda.global.cudart;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.DeviceLimits;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.internal.runtime.variants.LaunchSite.Jit;
import org.cljptx.internal.runtime.variants.Provenance;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.DeviceInfo;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;
import org.jspecify.annotations.Nullable;

/** An NVIDIA GPU. */
public final class GpuBackend implements Backend {
  private final DeviceInfo info;
  private final DeviceLimits limits;
  private final Context context;
  private final PinnedMemory pinned;
  private final boolean makesVariants = !"false".equals(System.getProperty("cljptx.variants"));

  /** Clears new memory. CUDA's default stream would wait for other users of the context. */
  private @Nullable GpuStream clearing;

  private @Nullable Tuning tuning;

  private GpuBackend(
      DeviceInfo info,
      DeviceLimits limits,
      Context context,
      @Nullable IntFunction<ByteBuffer> staging) {
    this.info = info;
    this.limits = limits;
    this.context = context;
    pinned = new PinnedMemory(context, staging);
  }

  public static GpuBackend open(int index) {
    return open(index, null);
  }

  /**
   * Opens a GPU.
   *
   * @param staging allocates the direct buffers that transfers pass through; null leaves that to
   *     the driver
   */
  public static GpuBackend open(int index, @Nullable IntFunction<ByteBuffer> staging) {
    Gpus.requireIndex(index);
    return new GpuBackend(
        Gpus.describe(index), Gpus.limits(index), new Context(Gpus.device(index)), staging);
  }

  /**
   * A GPU that needs no driver, and at once ends each command without doing it. Rehearsing on it
   * has the JVM load and compile the path of commands while a real one is being opened.
   */
  public static GpuBackend idle(IntFunction<ByteBuffer> staging) {
    Driver.awaitLibraries();
    var none = new Extent(0, 0, 0);
    return new GpuBackend(
        new DeviceInfo("idle", "idle", "sm_75", 1, 1024, 48 << 10),
        new DeviceLimits(Integer.MAX_VALUE, 0, 0, 0, 0, none, none, 0),
        Context.idle(),
        staging);
  }

  /** A program for an {@link #idle} GPU, with {@code kernel void k(global float *x, int n)}. */
  public static PtxProgram idleProgram() {
    var prospects =
        new Prospects(
            "k",
            Set.of(1),
            Set.of(0),
            false,
            false,
            false,
            false,
            new Prospects.Hints(0, 0, false, false, false));
    return PtxProgram.of(
        ".entry k(\n" + prospects.comment(),
        """
        {"version": 1, "abi": "cuda", "architecture": "sm_75", "kernels": [
          {"name": "k", "entry": "k", "local_bytes": 0, "constant_bytes": 0, "parameters": [
            {"name": "x", "type": "float*", "kind": "global_pointer", "qualifiers": [], "size": 8, "alignment": 8},
            {"name": "n", "type": "int", "kind": "value", "qualifiers": [], "size": 4, "alignment": 4}]}]}
        """);
  }

  /**
   * Work for another thread. The native half of the bindings loads their 240 structs one by one,
   * and asking for the functions that take them has that done beforehand. The first lambda of a
   * process would be slow to link.
   */
  public static Runnable bindingsLoader() {
    return new Runnable() {
      @Override
      public void run() {
        var unused = cudart.class.getDeclaredMethods();
      }
    };
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceLimits limits() {
    return limits;
  }

  @Override
  public Memory allocate(long bytes) {
    return cleared(Region.linear(allocateUnwritten(bytes), 0), Extent.linear(bytes), 1);
  }

  @Override
  public Memory allocateUnwritten(long bytes) {
    return GpuMemory.allocate(context, bytes);
  }

  @Override
  public Memory allocate(ImageShape shape, ImageFormat format) {
    if (shape.type() == ImageShape.Type.IMAGE1D_BUFFER) {
      return Backend.super.allocate(shape, format);
    }
    var array = new GpuArray(context, shape, format);
    Extent size = Region.sizeOf(shape, format);
    return cleared(Region.pixels(array, shape, format, new Extent(0, 0, 0)), size, (int) size.x());
  }

  private synchronized Memory cleared(Region whole, Extent size, int patternBytes) {
    try {
      if (clearing == null) {
        clearing = new GpuStream(context, pinned, false);
      }
      clearing.fillNow(new Command.Fill(whole, size, new byte[patternBytes]));
      return whole.memory();
    } catch (DeviceException e) {
      whole.memory().close();
      throw e;
    }
  }

  @Override
  public Resource pin(long address, long bytes) {
    return pinned.pin(address, bytes);
  }

  @Override
  public Code load(CompiledProgram program, Provenance provenance) {
    if (program instanceof PtxProgram ptx && ptx.abi() == Abi.CUDA && makesVariants) {
      Map<String, Prospects> prospects = Prospects.in(ptx.ptx());
      Optional<VariantSource> source =
          prospects.isEmpty() ? Optional.empty() : provenance.sourceOf(ptx, info);
      if (source.isPresent()) {
        return new TunedCode(ptx, prospects, source.get(), this::compile, tuning()).started();
      }
    }
    return load(program);
  }

  private synchronized Tuning tuning() {
    if (tuning == null) {
      tuning = new Tuning();
    }
    return tuning;
  }

  @Override
  public GpuCode load(CompiledProgram program) {
    if (!(program instanceof PtxProgram ptx) || ptx.abi() != Abi.CUDA) {
      throw new IllegalArgumentException("a GPU loads only PTX that has the CUDA ABI");
    }
    return compile(ptx, Jit.IN_PLACE);
  }

  private GpuCode compile(PtxProgram program, Jit jit) {
    return new GpuCode(context, info, program, jit);
  }

  @Override
  public Stream newStream(boolean timed, boolean outOfOrder) {
    return new GpuStream(context, pinned, timed);
  }

  @Override
  public synchronized void endVariants() {
    if (tuning != null) {
      tuning.close();
    }
  }

  @Override
  public synchronized void close() {
    endVariants();
    if (clearing != null) {
      clearing.close();
    }
    pinned.close();
    context.close();
  }
}
