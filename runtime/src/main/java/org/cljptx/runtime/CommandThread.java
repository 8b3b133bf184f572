package org.cljptx.runtime;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.LaunchMonitor;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Resource;
import org.jspecify.annotations.Nullable;

/**
 * Runs one queue's commands in order, each after the events that it lists.
 *
 * <p>Waiting here on the host, and not in the device's stream, is what lets a command depend on
 * another device's event and never start after a failure. A command lists only older events, so the
 * waits cannot form a cycle.
 */
final class CommandThread implements Resource {
  /** The work of a command. */
  interface Command {
    /** Returns the device's own timing, if it has one. */
    @Nullable Duration run(Backend.Stream stream, LaunchMonitor monitor);
  }

  private final Backend.Stream stream;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(CommandThread::daemon);

  /** The failure of the latest command. Confined to the thread. */
  private @Nullable Failure latestFailure;

  CommandThread(Backend.Stream stream) {
    this.stream = stream;
  }

  /** Queues a command that keeps the resources in {@code uses} until it ends. */
  Event submit(Command command, List<Lifetime> uses, List<Event> after) {
    retainAll(uses);
    Event event = new Event();
    long queuedNanos = event.queuedNanos();
    thread.execute(
        () -> {
          latestFailure = inheritedFailure(after, queuedNanos);
          Duration deviceTime = null;
          try {
            if (latestFailure == null) {
              event.start();
              deviceTime = command.run(stream, event.monitor);
            }
          } catch (RuntimeException | Error e) {
            latestFailure = new Failure(e);
          }
          uses.forEach(Lifetime::release);
          if (latestFailure == null) {
            event.complete(deviceTime);
          } else {
            event.fail(latestFailure);
          }
        });
    return event;
  }

  /** The queue's own failure comes first: one that is known already must not hide it. */
  private @Nullable Failure inheritedFailure(List<Event> after, long queuedNanos) {
    if (latestFailure != null && !latestFailure.wasReportedBy(queuedNanos)) {
      return latestFailure;
    }
    for (Event event : after) {
      Failure failure = event.outcome();
      if (failure != null) {
        return failure;
      }
    }
    return null;
  }

  private static void retainAll(List<Lifetime> uses) {
    List<Lifetime> retained = new ArrayList<>();
    try {
      for (Lifetime use : uses) {
        use.retain();
        retained.add(use);
      }
    } catch (IllegalStateException closed) {
      retained.forEach(Lifetime::release);
      throw closed;
    }
  }

  /** Waits for the queued commands. */
  @Override
  public void close() {
    CompletableFuture.runAsync(stream::close, thread).join();
    thread.shutdown();
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "clj-ptx queue");
    thread.setDaemon(true);
    return thread;
  }
}
