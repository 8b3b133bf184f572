package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static org.bytedeco.cuda.global.cudart.cuDeviceGet;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetAttribute;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetCount;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetName;

import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.cuda.global.cudart;
import org.cljptx.internal.memory.Untracked;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.DeviceInfo;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/** An NVIDIA GPU. */
public final class GpuBackend implements Backend {
  private static final String QUERY_FAILED = "cannot query the GPU";
  private static final int NAME_BYTES = 256;

  private final DeviceInfo info;
  private final Context context;

  private GpuBackend(int index) {
    info = describe(index);
    context = new Context(device(index));
  }

  public static GpuBackend open(int index) {
    requireIndex(index);
    return new GpuBackend(index);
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
  public Memory allocate(long bytes) {
    return new GpuMemory(context, bytes);
  }

  @Override
  public Memory allocate(ImageShape shape, ImageFormat format) {
    if (shape.type() == ImageShape.Type.IMAGE1D_BUFFER) {
      return Backend.super.allocate(shape, format);
    }
    var array = new GpuArray(context, shape, format);
    try (var stream = new GpuStream(context)) {
      stream.clear(array);
      return array;
    } catch (DeviceException e) {
      array.close();
      throw e;
    }
  }

  @Override
  public Code load(CompiledProgram program) {
    if (!(program instanceof PtxProgram ptx) || ptx.abi() != Abi.CUDA) {
      throw new IllegalArgumentException("a GPU loads only PTX that has the CUDA ABI");
    }
    return new GpuCode(context, info, ptx);
  }

  @Override
  public Stream newStream() {
    return new GpuStream(context);
  }

  @Override
  public void close() {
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

  private static int attribute(int device, int attribute) {
    int[] value = new int[1];
    Driver.check(cuDeviceGetAttribute(value, attribute, device), QUERY_FAILED);
    return value[0];
  }
}
