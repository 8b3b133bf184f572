package org.cljptx.internal.cpu;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.check.Checkers;
import org.cljptx.internal.cpu.commands.CommandCheck;
import org.cljptx.internal.llvm.LargeStacks;
import org.cljptx.internal.program.WorkGroups;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.DeviceLimits;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.Check;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceInfo;
import org.jspecify.annotations.Nullable;

/** The CPU device. */
public final class CpuBackend implements Backend {

  /** Above that of any GPU. */
  private static final int LOCAL_MEMORY_BYTES = 1 << 20;

  /** Variables in memory live elsewhere; this is for the spills of huge unoptimised functions. */
  private static final LargeStacks STACKS = LargeStacks.of(256L << 20);

  /** Those of a recent GPU, so that hosts take the same paths. */
  private static final DeviceLimits LIMITS =
      new DeviceLimits(
          8L << 30,
          4 << 20,
          1000,
          32_768,
          DeviceLimits.IMAGE1D_BUFFER_WIDTH,
          new Extent(32_768, 32_768, 1),
          new Extent(16_384, 16_384, 16_384),
          2048);

  private final CpuOptions options;
  private final boolean forApplication;
  private final DeviceInfo info = describe();
  private final CpuMemory.Slots slots = new CpuMemory.Slots();

  /** How many commands the open queues can leave unordered, counting two for one out of order. */
  private final AtomicInteger lanes = new AtomicInteger();

  /** Unbounded, so that a long kernel does not hold up the kernels of other queues. */
  private final ExecutorService threads = Executors.newCachedThreadPool(CpuBackend::newThread);

  public CpuBackend(CpuOptions options, boolean forApplication) {
    this.forApplication = forApplication;
    this.options = options;
  }

  public static DeviceInfo describe() {
    return new DeviceInfo(
        "cpu",
        "host processor, with checks",
        System.getProperty("os.arch"),
        Math.min(Runtime.getRuntime().availableProcessors(), STACKS.count()),
        WorkGroups.MOST_ITEMS,
        LOCAL_MEMORY_BYTES);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceLimits limits() {
    return LIMITS;
  }

  @Override
  public Memory allocate(long bytes) {
    return CpuMemory.allocate(bytes, slots);
  }

  @Override
  public Memory allocateUnwritten(long bytes) {
    CpuMemory memory = CpuMemory.allocate(bytes, slots);
    try {
      memory.allocation().untouched().includeAll();
      if (options.checks().contains(Check.UNINITIALIZED)) {
        memory.allocation().shadow().track();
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
    return forApplication
        ? new PiecewiseCode(cpuProgram, kernels -> load(cpuProgram, kernels))
        : load(cpuProgram, cpuProgram.kernels());
  }

  private Code load(CpuProgram program, List<KernelDescription> kernels) {
    // Loops over work-items are an optimisation, and nothing can stop them from outside.
    return options.checks().isEmpty()
            && options.timeLimit().isEmpty()
            && program.optimizationLevel() > 0
        ? new UncheckedCode(program, kernels, threads)
        : CpuCode.load(
            program,
            kernels,
            Checkers.of(options.checks(), /* survivesOverruns= */ forApplication),
            threads);
  }

  @Override
  public Stream newStream(boolean timed, boolean outOfOrder) {
    return new CpuStream(outOfOrder);
  }

  @Override
  public boolean checksOrder() {
    return true;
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
    private final int ownLanes;

    CpuStream(boolean outOfOrder) {
      ownLanes = outOfOrder ? 2 : 1;
      lanes.addAndGet(ownLanes);
    }

    @Override
    public boolean blocks(Command command, boolean listsAny) {
      return !(command instanceof Command.Marker || command instanceof Command.Barrier);
    }

    @Override
    public @Nullable Fence start(Command command, List<Fence> after, CommandMonitor monitor) {
      var check = new CommandCheck(requireNonNull(monitor.precedence()), lanes.get() > 1);
      if (!(command instanceof Command.Launch launch)) {
        Transfers.run(command);
        if (options.checks().contains(Check.RACES)) {
          check.addTransfer(command);
          monitor.addFaults(check.faults());
        }
        monitor.addFaults(Transfers.warnings(command));
      } else if (launch.entry() instanceof UncheckedKernel unchecked) {
        new UncheckedLaunch(unchecked, launch.grid(), launch.arguments(), monitor)
            .run(threads, info.computeUnits());
      } else {
        new CpuLaunch((CpuKernel) launch.entry(), launch.grid(), options, monitor)
            .run(launch.arguments(), check, threads, info.computeUnits());
      }
      return null;
    }

    @Override
    public void close() {
      lanes.addAndGet(-ownLanes);
    }
  }
}
