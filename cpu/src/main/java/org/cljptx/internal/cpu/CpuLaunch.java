package org.cljptx.internal.cpu;

import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the work-groups of one launch over threads.
 *
 * <p>Groups are taken in order and, after a fault, those under way still finish. So the fault that
 * is reported is that of the lowest group, however the threads ran.
 */
final class CpuLaunch {
  /** Fewer groups run side by side where their private arrays would add up to more. */
  private static final long PRIVATE_BUDGET = 2L << 30;

  private final CpuKernel kernel;
  private final Grid grid;
  private final PrintStream output;
  private final AtomicLong nextGroup = new AtomicLong();
  private volatile long groupLimit;
  private @Nullable RuntimeException fault;

  CpuLaunch(CpuKernel kernel, Grid grid, PrintStream output) {
    this.kernel = kernel;
    this.grid = grid;
    this.output = output;
    this.groupLimit = grid.groups().volume();
  }

  void run(List<Argument> arguments, Executor threads, int cores) {
    try (Arena arena = new Arena()) {
      LaunchPlan plan = new LaunchPlan(kernel, arguments, arena);
      CompletableFuture.allOf(
              Stream.generate(() -> CompletableFuture.runAsync(() -> work(plan), threads))
                  .limit(workers(plan, cores))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    }
    output.flush();
    if (fault != null) {
      throw fault;
    }
  }

  private long workers(LaunchPlan plan, int cores) {
    long privateBytes = Math.max(plan.privateBytes() * kernel.liveItems(grid), 1);
    return Math.max(Math.min(Math.min(cores, groupLimit), PRIVATE_BUDGET / privateBytes), 1);
  }

  private void work(LaunchPlan plan) {
    long group = 0;
    try (Arena arena = new Arena()) {
      Worker worker = new Worker(kernel, grid, plan, arena, output);
      while ((group = nextGroup.getAndIncrement()) < groupLimit) {
        worker.run(group);
      }
    } catch (RuntimeException e) {
      fail(group, e);
    }
  }

  private synchronized void fail(long group, RuntimeException cause) {
    if (group < groupLimit) {
      groupLimit = group;
      fault = cause;
    }
  }
}
