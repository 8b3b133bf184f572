package org.cljptx.internal.cpu;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.LaunchMonitor;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the work-groups of one launch over threads.
 *
 * <p>Groups are taken in order and, after a fault that ends the launch, the lower ones still
 * finish. So what is reported does not depend on how the threads ran.
 */
final class CpuLaunch {
  /** Fewer groups run side by side where their private arrays would add up to more. */
  private static final long PRIVATE_BUDGET = 2L << 30;

  private final CpuKernel kernel;
  private final Grid grid;
  private final CpuOptions options;
  private final LaunchMonitor monitor;
  private final FaultLog log = new FaultLog();
  private final AtomicLong nextGroup = new AtomicLong();
  private volatile long groupLimit;
  private @Nullable RuntimeException failure;

  CpuLaunch(CpuKernel kernel, Grid grid, CpuOptions options, LaunchMonitor monitor) {
    this.kernel = kernel;
    this.grid = grid;
    this.options = options;
    this.monitor = monitor;
    this.groupLimit = grid.groups().volume();
  }

  void run(List<Argument> arguments, Executor threads, int cores) {
    try (Arena arena = new Arena()) {
      Launch launch =
          new Launch(kernel, grid, new LaunchPlan(kernel, arguments, arena), arena, log);
      List<Checker.OfLaunch> checks =
          kernel.code().checkers().stream().map(checker -> checker.start(launch)).toList();
      CompletableFuture.allOf(
              Stream.generate(() -> CompletableFuture.runAsync(() -> work(launch, checks), threads))
                  .limit(workers(launch.plan(), cores))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
      checks.forEach(Checker.OfLaunch::finish);
    }
    options.output().flush();
    if (failure != null) {
      throw failure;
    }
    List<Fault> faults = log.faults(groupLimit, options.faultLimit());
    monitor.setFaults(faults);
    if (faults.stream().anyMatch(fault -> fault.severity() == Fault.Severity.ERROR)) {
      throw new DeviceException(faults);
    }
  }

  private long workers(LaunchPlan plan, int cores) {
    long privateBytes = Math.max(plan.privateBytes() * kernel.liveItems(grid), 1);
    return Math.max(Math.min(Math.min(cores, groupLimit), PRIVATE_BUDGET / privateBytes), 1);
  }

  private void work(Launch launch, List<Checker.OfLaunch> checks) {
    long group = 0;
    try (Arena arena = new Arena()) {
      Worker worker = new Worker(launch, checks, arena, options.output());
      while ((group = nextGroup.getAndIncrement()) < groupLimit) {
        if (!worker.run(group)) {
          endAt(group, null);
        }
      }
    } catch (RuntimeException e) {
      endAt(group, e);
    }
  }

  private synchronized void endAt(long group, @Nullable RuntimeException cause) {
    if (group < groupLimit) {
      groupLimit = group;
      failure = cause;
    }
  }
}
