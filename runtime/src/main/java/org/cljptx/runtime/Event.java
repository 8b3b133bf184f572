package org.cljptx.runtime;

import java.time.Duration;
import java.util.List;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.queue.Failure;
import org.cljptx.internal.runtime.queue.Task;

/** The progress and outcome of one command. It holds nothing native, so closing is optional. */
public final class Event implements AutoCloseable {
  /** How far a command has come. */
  public enum Status {
    /** It waits for its queue or for the events that it lists. */
    QUEUED,
    /** The device has it. A GPU may still be busy with what it waits for. */
    RUNNING,
    /** It ended well. */
    COMPLETE,
    /** It failed, or a command that it waited for did. */
    FAILED
  }

  final Lifetime lifetime = new Lifetime("event", () -> {});
  final Task task;

  Event(Task task) {
    this.task = task;
  }

  /** How far the command has come. Does not wait. */
  public Status status() {
    lifetime.requireOpen();
    return switch (task.status()) {
      case QUEUED -> Status.QUEUED;
      case SUBMITTED -> Status.RUNNING;
      case COMPLETE -> Status.COMPLETE;
      case FAILED -> Status.FAILED;
    };
  }

  /**
   * Waits for the command to end, which makes it a blocking command.
   *
   * @throws DeviceException if it failed, or a command that it waited for did
   */
  public void await() {
    lifetime.requireOpen();
    Failure outcome = task.outcome();
    if (outcome != null) {
      throw outcome.report();
    }
  }

  /**
   * Waits, then gives the errors and warnings that the CPU device found in this command. It does
   * not throw if the command failed.
   */
  public List<Fault> faults() {
    lifetime.requireOpen();
    task.outcome();
    return task.faults();
  }

  /**
   * Stops a launch on the CPU device, now or when it starts, and returns at once. The launch fails
   * with a fault that says where its work-items were. Other commands run on.
   */
  public void interrupt() {
    lifetime.requireOpen();
    task.interrupt();
  }

  /**
   * Waits, then gives the time that the command ran; for a GPU kernel, by the GPU's clock unless
   * its queue is untimed.
   */
  public Duration duration() {
    await();
    return Duration.ofNanos(task.runNanos());
  }

  /** When the command entered its queue, by {@link System#nanoTime}. */
  public long queuedNanos() {
    lifetime.requireOpen();
    return task.queuedNanos();
  }

  /** Waits, then tells when the command started, by {@link System#nanoTime}. */
  public long startNanos() {
    await();
    return task.startNanos();
  }

  /** Waits, then tells when the command ended, by {@link System#nanoTime}. */
  public long endNanos() {
    await();
    return task.endNanos();
  }

  /** Gives up this handle. The command, and those that wait for it, run on. */
  @Override
  public void close() {
    lifetime.close();
  }
}
