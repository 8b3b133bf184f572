package org.cljptx.internal.runtime.variants;

import java.util.concurrent.atomic.AtomicLong;

/** Time that may be spent: a fixed amount, or a share of all that passes if that is more. */
final class Allowance {
  private final long start = System.nanoTime();
  private final long initial;
  private final double share;
  private final AtomicLong spent = new AtomicLong();

  Allowance(long initialNanoseconds, double share) {
    this.initial = initialNanoseconds;
    this.share = share;
  }

  /** The nanoseconds that are left, which may be negative. */
  long left() {
    return Math.max(initial, (long) (share * (double) (System.nanoTime() - start))) - spent.get();
  }

  void grant(long nanoseconds) {
    spent.addAndGet(-nanoseconds);
  }

  /** Counts the time since a reading of {@link System#nanoTime}. */
  void spendSince(long then) {
    spent.addAndGet(System.nanoTime() - then);
  }
}
