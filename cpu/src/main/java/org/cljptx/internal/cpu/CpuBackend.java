package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.cpu.lower.InitialValues;
import org.cljptx.internal.llvm.LargeStacks;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.LaunchMonitor;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.Check;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceInfo;

/** The CPU device. */
public final class CpuBackend implements Backend {
  /** As on the GPU. The library's collectives count on it. */
  static final int MAX_WORK_GROUP_SIZE = 1024;

  /** Above that of any GPU. */
  private static final int LOCAL_MEMORY_BYTES = 1 << 20;

  /** Variables in memory live elsewhere; this is for the spills of huge unoptimised functions. */
  private static final LargeStacks STACKS = LargeStacks.of(256L << 20);

  /** A ByteBuffer holds under 2 GiB, so a transfer goes through views of this size. */
  private static final int WINDOW_BYTES = 1 << 30;

  private final CpuOptions options;
  private final DeviceInfo info = describe();
  private final CpuMemory.Slots slots = new CpuMemory.Slots();

  /** Unbounded, so that a long kernel does not hold up the kernels of other queues. */
  private final ExecutorService threads = Executors.newCachedThreadPool(CpuBackend::newThread);

  public CpuBackend(CpuOptions options) {
    this.options = options;
  }

  public static DeviceInfo describe() {
    return new DeviceInfo(
        "cpu",
        "host processor, with checks",
        System.getProperty("os.arch"),
        Math.min(Runtime.getRuntime().availableProcessors(), STACKS.count()),
        MAX_WORK_GROUP_SIZE,
        LOCAL_MEMORY_BYTES);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public Memory allocate(long bytes) {
    return new CpuMemory(bytes, slots);
  }

  @Override
  public Memory allocateUnwritten(long bytes) {
    CpuMemory memory = new CpuMemory(bytes, slots);
    try {
      Pointer.memset(new RawPointer(memory.address()), InitialValues.PATTERN, bytes);
      if (options.checks().contains(Check.UNINITIALIZED)) {
        memory.shadow().unsetAll();
      }
      return memory;
    } catch (RuntimeException e) {
      memory.close();
      throw e;
    }
  }

  @Override
  public Code load(CompiledProgram program) {
    if (!(program instanceof CpuProgram cpuProgram)) {
      throw new IllegalArgumentException("the CPU device cannot load PTX; compile for the CPU");
    }
    // Loops over work-items are an optimisation, and nothing can stop them from outside.
    return options.checks().isEmpty()
            && options.timeLimit().isEmpty()
            && cpuProgram.optimizationLevel() > 0
        ? new UncheckedCode(cpuProgram, threads)
        : CpuCode.load(cpuProgram, options.checks(), threads);
  }

  @Override
  public Stream newStream() {
    return new CpuStream();
  }

  @Override
  public void close() {
    threads.shutdown();
  }

  private static Thread newThread(Runnable task) {
    Thread thread = STACKS.newThread(task, "clj-ptx CPU device");
    thread.setDaemon(true);
    return thread;
  }

  private final class CpuStream implements Stream {
    @Override
    public void write(Memory target, long offset, HostData source) {
      for (long done = 0; done < source.bytes(); done += WINDOW_BYTES) {
        source.copyTo(done, window(target, offset + done, source.bytes() - done));
      }
      shadow(target).set(offset, source.bytes());
    }

    @Override
    public void read(Memory source, long offset, HostData target) {
      for (long done = 0; done < target.bytes(); done += WINDOW_BYTES) {
        target.copyFrom(done, window(source, offset + done, target.bytes() - done));
      }
    }

    @Override
    public void copy(
        Memory source, long sourceOffset, Memory target, long targetOffset, long bytes) {
      Pointer.memcpy(
          new RawPointer(address(target) + targetOffset),
          new RawPointer(address(source) + sourceOffset),
          bytes);
      shadow(target).copy(targetOffset, shadow(source), sourceOffset, bytes);
    }

    @Override
    public Duration launch(
        Entry entry, Grid grid, List<Argument> arguments, LaunchMonitor monitor) {
      long start = System.nanoTime();
      if (entry instanceof UncheckedKernel unchecked) {
        new UncheckedLaunch(unchecked, grid, arguments, monitor).run(threads, info.computeUnits());
      } else {
        new CpuLaunch((CpuKernel) entry, grid, options, monitor)
            .run(arguments, threads, info.computeUnits());
      }
      return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public void close() {}
  }

  private static ByteBuffer window(Backend.Memory memory, long offset, long rest) {
    return RawPointer.view(address(memory) + offset, (int) Math.min(rest, WINDOW_BYTES));
  }

  private static BufferShadow shadow(Backend.Memory memory) {
    return ((CpuMemory) memory).shadow();
  }

  private static long address(Backend.Memory memory) {
    return ((CpuMemory) memory).address();
  }
}
