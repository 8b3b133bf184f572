package org.cljptx.internal.runtime.queue;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.cljptx.internal.runtime.Backend;
import org.jspecify.annotations.Nullable;

/** The commands that one stream has taken. They end in that order, when any thread polls. */
final class Flights {
  private final Queue<Flight> flights = new ConcurrentLinkedQueue<>();
  private final Lock landing = new ReentrantLock();
  private final boolean lenient;
  private volatile long latestEndNanos = System.nanoTime();
  volatile @Nullable Consumer<Failure> failureListener;

  Flights(boolean lenient) {
    this.lenient = lenient;
  }

  void add(Flight flight) {
    flights.add(flight);
  }

  boolean isEmpty() {
    return flights.isEmpty();
  }

  long latestEndNanos() {
    return latestEndNanos;
  }

  /** Ends the tasks whose commands have ended, unless another thread is doing so. */
  void poll() {
    while (!flights.isEmpty() && landing.tryLock()) {
      Sequel sequel;
      try {
        Flight oldest = flights.peek();
        sequel = oldest == null ? Sequel.STOP : land(oldest);
      } finally {
        landing.unlock();
      }
      if (!sequel.run()) {
        return;
      }
    }
  }

  /** What is to be done once the lock is free. */
  private interface Sequel {
    Sequel STOP = () -> false;

    /** Tells whether the next look may find more. */
    boolean run();
  }

  private Sequel land(Flight oldest) {
    Failure failure = oldest.failure();
    try {
      Backend.Fence fence = oldest.fence();
      if (fence != null && !fence.isReached()) {
        return Sequel.STOP;
      }
    } catch (RuntimeException e) {
      failure = new Failure(e);
    }
    for (Task earlier : oldest.order().listed()) {
      // Its own queue may only have to notice, and its failure is the better explanation.
      if (!earlier.hasEnded()) {
        return earlier::pollForEnd;
      }
    }
    Failure inherited = oldest.order().inheritedFailure(lenient);
    Consumer<Failure> listener = failureListener;
    if (listener != null && failure != null && inherited == null) {
      listener.accept(failure);
    }
    List<Runnable> listeners = oldest.land(inherited != null ? inherited : failure, latestEndNanos);
    latestEndNanos = oldest.order().task().endNanos();
    flights.remove();
    return () -> {
      listeners.forEach(Runnable::run);
      return true;
    };
  }
}
