package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_CLOCK_RATE;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static org.bytedeco.cuda.global.cudart.cuDeviceGet;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetAttribute;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetCount;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetName;
import static org.bytedeco.cuda.global.cudart.cuDeviceTotalMem;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.SizeTPointer;
import org.cljptx.internal.memory.Untracked;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.DeviceLimits;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.Resource;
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
  private static final String QUERY_FAILED = "cannot query the GPU";
  private static final int NAME_BYTES = 256;

  private static final int KILOHERTZ_PER_MEGAHERTZ = 1000;

  private final int index;
  private final DeviceInfo info;
  private final Context context;
  private final PinnedMemory pinned;
  private final boolean makesVariants = !"false".equals(System.getProperty("cljptx.variants"));

  /** Clears new memory. CUDA's default stream would wait for other users of the context. */
  private @Nullable GpuStream clearing;

  private @Nullable Tuning tuning;

  private GpuBackend(int index, @Nullable IntFunction<ByteBuffer> staging) {
    requireIndex(index);
    this.index = index;
    info = describe(index);
    context = new Context(device(index));
    pinned = new PinnedMemory(context, staging);
  }

  public static GpuBackend open(int index) {
    return new GpuBackend(index, null);
  }

  /** Opens a GPU whose transfers pass through the direct buffers that {@code staging} allocates. */
  public static GpuBackend open(int index, IntFunction<ByteBuffer> staging) {
    return new GpuBackend(index, staging);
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

  /** Describes the GPUs without opening one. Throws, with the reason, if there is none. */
  public static List<DeviceInfo> list() {
    requireIndex(0);
    return IntStream.range(0, count()).mapToObj(GpuBackend::describe).toList();
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceLimits limits() {
    return limits(index);
  }

  /** An image is both a texture and a surface, so it has the limits of both. Opens no GPU. */
  public static DeviceLimits limits(int index) {
    requireIndex(index);
    int device = device(index);
    try (var memory = new SizeTPointer(Untracked.zeros(Long.BYTES))) {
      Driver.check(cuDeviceTotalMem(memory, device), QUERY_FAILED);
      return new DeviceLimits(
          memory.get(),
          attribute(device, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
          attribute(device, CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / KILOHERTZ_PER_MEGAHERTZ,
          least(
              device,
              CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH,
              CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH),
          DeviceLimits.IMAGE1D_BUFFER_WIDTH,
          new Extent(
              least(
                  device,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH),
              least(
                  device,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT),
              1),
          new Extent(
              least(
                  device,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH),
              least(
                  device,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT),
              least(
                  device,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH,
                  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH)),
          least(
              device,
              CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS,
              CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS));
    }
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
        return new TunedCode(ptx, prospects, source.get(), this::load, tuning()).started();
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
    return new GpuCode(context, info, ptx);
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

  private static void requireIndex(int index) {
    Driver.require();
    int count = count();
    if (index < 0 || index >= count) {
      throw new DeviceException("there is no gpu:" + index + "; the number of GPUs is " + count);
    }
  }

  private static int count() {
    int[] count = new int[1];
    Driver.check(cuDeviceGetCount(count), QUERY_FAILED);
    return count[0];
  }

  private static int device(int index) {
    int[] device = new int[1];
    Driver.check(cuDeviceGet(device, index), QUERY_FAILED);
    return device[0];
  }

  private static DeviceInfo describe(int index) {
    int device = device(index);
    try (var name = Untracked.zeros(NAME_BYTES)) {
      Driver.check(cuDeviceGetName(name, NAME_BYTES, device), QUERY_FAILED);
      return new DeviceInfo(
          "gpu:" + index,
          Driver.string(name),
          "sm_"
              + attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
              + attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
          attribute(device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
          attribute(device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
          attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN));
    }
  }

  private static int least(int device, int attribute, int other) {
    return Math.min(attribute(device, attribute), attribute(device, other));
  }

  private static int attribute(int device, int attribute) {
    int[] value = new int[1];
    Driver.check(cuDeviceGetAttribute(value, attribute, device), QUERY_FAILED);
    return value[0];
  }
}
