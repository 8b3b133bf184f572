package org.cljptx.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.cljptx.internal.runtime.LaunchMonitor;
import org.cljptx.internal.runtime.Lifetime;
import org.jspecify.annotations.Nullable;

/** The progress and outcome of one command. It holds nothing native, so closing is optional. */
public final class Event implements AutoCloseable {
  /** How far a command has come. */
  public enum Status {
    /** It waits for its queue or for the events that it lists. */
    QUEUED,
    /** The device is working on it. */
    RUNNING,
    /** It ended well. */
    COMPLETE,
    /** It failed, or a command that it waited for did. */
    FAILED
  }

  final Lifetime lifetime = new Lifetime("event", () -> {});
  final LaunchMonitor monitor = new LaunchMonitor();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final long queuedNanos = System.nanoTime();
  private volatile Status status = Status.QUEUED;

  // Written by the queue's thread before `ended` completes, and read after.
  private long startNanos;
  private long endNanos;
  private Duration duration = Duration.ZERO;
  private @Nullable Failure failure;

  Event() {}

  /** How far the command has come. Does not wait. */
  public Status status() {
    lifetime.requireOpen();
    return status;
  }

  /**
   * Waits for the command to end, which makes it a blocking command.
   *
   * @throws DeviceException if it failed, or a command that it waited for did
   */
  public void await() {
    lifetime.requireOpen();
    Failure outcome = outcome();
    if (outcome != null) {
      throw outcome.report();
    }
  }

  /**
   * Waits, then gives the errors and warnings that the CPU device found in this launch. It does not
   * throw if the launch failed.
   */
  public List<Fault> faults() {
    lifetime.requireOpen();
    ended.join();
    return monitor.faults();
  }

  /**
   * Stops a launch on the CPU device, now or when it starts, and returns at once. The launch fails
   * with a fault that says where its work-items were. Other commands run on.
   */
  public void interrupt() {
    lifetime.requireOpen();
    monitor.interrupt();
  }

  /** Waits, then gives the time that the command ran; for a GPU kernel, by the GPU's clock. */
  public Duration duration() {
    await();
    return duration;
  }

  /** When the command entered its queue, by {@link System#nanoTime}. */
  public long queuedNanos() {
    lifetime.requireOpen();
    return queuedNanos;
  }

  /** Waits, then tells when the command went to the device, by {@link System#nanoTime}. */
  public long startNanos() {
    await();
    return startNanos;
  }

  /** Waits, then tells when the command was seen to end, by {@link System#nanoTime}. */
  public long endNanos() {
    await();
    return endNanos;
  }

  /** Gives up this handle. The command, and those that wait for it, run on. */
  @Override
  public void close() {
    lifetime.close();
  }

  /** Waits for the command to end; null if it ended well. */
  @Nullable Failure outcome() {
    ended.join();
    return failure;
  }

  void start() {
    startNanos = System.nanoTime();
    status = Status.RUNNING;
  }

  void complete(@Nullable Duration deviceTime) {
    endNanos = System.nanoTime();
    duration = deviceTime != null ? deviceTime : Duration.ofNanos(endNanos - startNanos);
    status = Status.COMPLETE;
    ended.complete(true);
  }

  void fail(Failure cause) {
    failure = cause;
    status = Status.FAILED;
    ended.complete(false);
  }
}
