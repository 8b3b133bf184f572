package org.cljptx.internal.runtime.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The times at which a process may load variants. NVIDIA's drivers hold up the launches of a
 * context while their JIT runs, so it may only while it waits for a program of its own to load.
 */
public final class LoadWindow {
  private final Workshop workshop;
  private final AtomicInteger waiters = new AtomicInteger();

  public LoadWindow(Workshop workshop) {
    this.workshop = workshop;
  }

  public boolean isOpen() {
    return waiters.get() > 0;
  }

  /** Starts a new program's tuners, and loads their variants and others' as far as time allows. */
  public void openFor(List<ProgramTuner> tuners) {
    waiters.incrementAndGet();
    try {
      List<CompletableFuture<?>> wanted = new ArrayList<>(workshop.resume());
      tuners.forEach(tuner -> wanted.addAll(tuner.start()));
      workshop.await(wanted);
    } finally {
      waiters.decrementAndGet();
    }
    workshop.awaitRest();
  }
}
