package org.cljptx.internal.cpu;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.commands.CommandCheck;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the work-groups of one launch over threads.
 *
 * <p>Groups are taken in order and, after a fault that ends the launch, the lower ones still
 * finish. So what is reported does not depend on how the threads ran. They get only a few seconds,
 * as they may be waiting for the group that failed.
 */
final class CpuLaunch {
  /** Fewer groups run side by side where their private arrays would add up to more. */
  private static final long PRIVATE_BUDGET = 2L << 30;

  private static final long SECONDS_AFTER_A_FAULT = 5;

  private final CpuKernel kernel;
  private final Grid grid;
  private final CpuOptions options;
  private final CommandMonitor monitor;
  private final FaultLog log = new FaultLog();
  private final AtomicLong nextGroup = new AtomicLong();
  private final AtomicLong finishedGroups = new AtomicLong();
  private final Set<Worker> running = new HashSet<>();
  private volatile long groupLimit;
  private volatile boolean halted;
  private volatile @Nullable String stopReason;
  private @Nullable RuntimeException failure;

  CpuLaunch(CpuKernel kernel, Grid grid, CpuOptions options, CommandMonitor monitor) {
    this.kernel = kernel;
    this.grid = grid;
    this.options = options;
    this.monitor = monitor;
    this.groupLimit = grid.groups().volume();
  }

  void run(List<Argument> arguments, CommandCheck commandCheck, Executor threads, int cores) {
    Watchdog watchdog = new Watchdog(options, monitor, this::halt);
    try (watchdog;
        Arena arena = new Arena()) {
      LaunchPlan plan = new LaunchPlan(kernel, arguments, arena);
      Launch launch =
          new Launch(kernel, grid, plan, arena, log, commandCheck, (int) workers(plan, cores));
      List<Checker.OfLaunch> checks =
          kernel.code().checkers().stream().map(checker -> checker.start(launch)).toList();
      CompletableFuture.allOf(
              Stream.generate(() -> CompletableFuture.runAsync(() -> work(launch, checks), threads))
                  .limit(launch.workers())
                  .toArray(CompletableFuture<?>[]::new))
          .join();
      checks.forEach(Checker.OfLaunch::finish);
      if (finishedGroups.get() < grid.groups().volume()) {
        // What it had no chance to write would be reported as a second fault.
        plan.buffers().forEach(CpuMemory::countAsWritten);
      }
    }
    options.output().flush();
    if (failure != null) {
      throw failure;
    }
    reportIfStoppedBetweenGroups();
    monitor.addFaults(log.faults(groupLimit, options.faultLimit()));
  }

  private long workers(LaunchPlan plan, int cores) {
    long privateBytes = Math.max(plan.privateBytes() * kernel.liveItems(grid), 1);
    return Math.max(Math.min(Math.min(cores, groupLimit), PRIVATE_BUDGET / privateBytes), 1);
  }

  private void work(Launch launch, List<Checker.OfLaunch> checks) {
    try (Arena arena = new Arena()) {
      runGroups(new Worker(launch, checks, arena, options.output()));
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  private void runGroups(Worker worker) {
    synchronized (this) {
      running.add(worker);
    }
    try {
      long group;
      while (!halted && (group = nextGroup.getAndIncrement()) < groupLimit) {
        switch (worker.run(group)) {
          case FINISHED -> finishedGroups.incrementAndGet();
          case FAULTED -> endAt(group);
          case INTERRUPTED -> {
            return;
          }
        }
      }
    } finally {
      synchronized (this) {
        running.remove(worker);
      }
    }
  }

  private synchronized void endAt(long group) {
    groupLimit = Math.min(groupLimit, group);
    running.stream()
        .filter(worker -> worker.group() > group)
        .forEach(worker -> worker.interrupt(null));
    CompletableFuture.delayedExecutor(SECONDS_AFTER_A_FAULT, TimeUnit.SECONDS, Runnable::run)
        .execute(() -> halt(null));
  }

  private synchronized void fail(RuntimeException cause) {
    failure = failure == null ? cause : failure;
    halt(null);
  }

  /** Stops all workers; they say where they are if there is a reason. */
  private synchronized void halt(@Nullable String reason) {
    if (!halted) {
      stopReason = reason;
      halted = true;
      running.forEach(worker -> worker.interrupt(reason));
    }
  }

  private void reportIfStoppedBetweenGroups() {
    String reason = stopReason;
    long groups = grid.groups().volume();
    if (reason != null && finishedGroups.get() < groups && !log.has(Fault.Kind.STOPPED)) {
      String message = "%s, after %s of %s work-groups".formatted(reason, finishedGroups, groups);
      String name = kernel.description().name();
      log.add(new Fault(Fault.Kind.STOPPED, message, name, List.of(), Optional.empty()), 0);
    }
  }
}
