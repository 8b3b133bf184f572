package org.cljptx.internal.runtime.queue;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.cljptx.internal.runtime.Patience;

/**
 * Keeps a queue moving while no caller does: it starts the commands that had to wait, and looks now
 * and then for those that have ended. It never spins, and exists only once it is needed.
 */
final class QueueThread implements Runnable {
  private static final long SHORTEST_SLEEP_NANOS = 300_000;

  /** Waking it costs a launch more than the launch itself, so it keeps watch for a while. */
  private static final long WATCH_NANOS = 20_000_000;

  private final CommandQueue queue;
  private final Flights flights;
  private final Thread thread = new Thread(this, "clj-ptx queue");
  private final AtomicBoolean started = new AtomicBoolean();
  private volatile boolean watching;
  private volatile boolean callersPoll;
  private volatile boolean stopped;

  QueueThread(CommandQueue queue, Flights flights) {
    this.queue = queue;
    this.flights = flights;
    thread.setDaemon(true);
  }

  /** A waiting command may have become ready. */
  void wake() {
    if (started.compareAndSet(false, true)) {
      thread.start();
    }
    LockSupport.unpark(thread);
  }

  /** There is work that can wait for its next look. */
  void watch() {
    if (!watching) {
      wake();
    }
  }

  /** A caller has polled. Two threads in the driver would only slow each other down. */
  void standBy() {
    callersPoll = true;
  }

  void stop() {
    stopped = true;
    LockSupport.unpark(thread);
  }

  @Override
  public void run() {
    while (!stopped) {
      long quiet = System.nanoTime() - flights.latestEndNanos();
      // Cleared before the last look, so that new work is either seen or wakes the thread.
      watching = quiet < WATCH_NANOS || !flights.isEmpty();
      queue.advanceTo(null);
      if (!callersPoll) {
        flights.poll();
      }
      callersPoll = false;
      if (watching || !flights.isEmpty()) {
        LockSupport.parkNanos(Math.max(Patience.sleepAfter(quiet), SHORTEST_SLEEP_NANOS));
      } else {
        LockSupport.park();
      }
    }
  }
}
