package org.cljptx.test.toolchain;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import org.cljptx.CompileOptions;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Host;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.NdRange;

/** A device of our own runtime. */
public final class RuntimeHost implements Host {
  private final Device device;
  private final Queue queue;
  private final CompileOptions target;

  private RuntimeHost(Device device, CompileOptions.Builder target) {
    this.device = device;
    this.queue = device.newQueue();
    this.target = target.build();
  }

  public static RuntimeHost cpu() {
    return cpu(CpuOptions.defaults());
  }

  public static RuntimeHost cpu(CpuOptions options) {
    return new RuntimeHost(Device.cpu(options), CompileOptions.builder().forCpu());
  }

  public static RuntimeHost uncheckedCpu() {
    return cpu(CpuOptions.defaults().withChecks(Set.of()));
  }

  /** It runs programs as they were compiled, as they are to be compared with others'. */
  public static RuntimeHost gpu() {
    System.setProperty("cljptx.variants", "false");
    Device gpu = Device.gpu(0);
    return new RuntimeHost(
        gpu, CompileOptions.builder().abi(Abi.CUDA).architecture(gpu.info().architecture()));
  }

  @Override
  public String description() {
    return device.info().name();
  }

  @Override
  public Memory allocate(long bytes) {
    return new RuntimeMemory(device.allocate(bytes));
  }

  @Override
  public void close() {
    queue.close();
    device.close();
  }

  /** The options that make a program for this device. */
  CompileOptions.Builder target() {
    return target.toBuilder();
  }

  Executable load(CompiledProgram program) {
    return new RuntimeExecutable(device.load(program));
  }

  private static long finish(Event event) {
    try (event) {
      event.await();
      return event.duration().toNanos();
    }
  }

  private final class RuntimeMemory implements Memory {
    private final Buffer buffer;

    RuntimeMemory(Buffer buffer) {
      this.buffer = buffer;
    }

    @Override
    public void write(ByteBuffer contents) {
      finish(queue.write(buffer, 0, contents.slice()));
    }

    @Override
    public void readInto(ByteBuffer direct) {
      finish(queue.read(buffer, 0, direct.slice()));
    }

    @Override
    public long copyFrom(Memory source) {
      return finish(queue.copy(((RuntimeMemory) source).buffer, 0, buffer, 0, buffer.size()));
    }

    @Override
    public void close() {
      buffer.close();
    }
  }

  private final class RuntimeExecutable implements Executable {
    private final Program program;

    RuntimeExecutable(Program program) {
      this.program = program;
    }

    @Override
    public long launch(String name, NdRange items, List<?> arguments) {
      Range range = Range.of(unboxed(items.global()));
      range = items.local().isEmpty() ? range : range.withLocal(unboxed(items.local()));
      range = items.offset().isEmpty() ? range : range.withOffset(unboxed(items.offset()));
      try (Kernel kernel = program.kernel(name)) {
        return finish(
            queue.launch(kernel.with(arguments.stream().map(this::bind).toArray()), range));
      }
    }

    @Override
    public void close() {
      program.close();
    }

    private Object bind(Object argument) {
      if (argument instanceof RuntimeMemory memory) {
        return memory.buffer;
      }
      return argument instanceof byte[] bytes
          ? ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)
          : argument;
    }

    private static long[] unboxed(List<Long> values) {
      return values.stream().mapToLong(Long::longValue).toArray();
    }
  }
}
