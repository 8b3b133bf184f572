package org.cljptx.internal.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The commands that are certain to have ended before one command starts: those that it waits for,
 * however indirectly, and those whose end the host had seen when it queued one of these.
 *
 * <p>It is a vector clock over chains, in which each command waits for the one before.
 */
public final class Precedence {
  /** A command's place in its chain. */
  public static final class Step {
    private final Chain chain;
    private final long index;
    private volatile long seenNanos;
    private volatile boolean seen;

    private Step(Chain chain, long index) {
      this.chain = chain;
      this.index = index;
    }

    /** Whether the host knows that the command has ended. */
    public boolean isSeen() {
      return seen;
    }

    private boolean wasSeenBy(long nanos) {
      return seen && nanos - seenNanos >= 0;
    }
  }

  private static final class Chain {
    private final Deque<Step> unseen = new ArrayDeque<>();
    private long length;

    /** Null if another step has taken that place. */
    synchronized @Nullable Step append(long index) {
      return index == length ? append() : null;
    }

    synchronized Step append() {
      var step = new Step(this, length++);
      unseen.add(step);
      return step;
    }

    synchronized void seeUpTo(Step last, long nanos) {
      while (!last.seen) {
        Step step = unseen.remove();
        step.seenNanos = nanos;
        step.seen = true;
      }
    }
  }

  private final Step step;
  private final Map<Chain, Step> latest = new HashMap<>();

  /** What the host had seen by this time comes before the command. */
  private final long horizonNanos;

  /**
   * The precedence of a command that waits for {@code earlier}.
   *
   * @param releasedNanos when the host last did something without which it could not start
   */
  public Precedence(List<Precedence> earlier, long releasedNanos) {
    long horizon = releasedNanos;
    Step own = null;
    for (Precedence each : earlier) {
      horizon = each.horizonNanos - horizon > 0 ? each.horizonNanos : horizon;
      own = own != null ? own : each.step.chain.append(each.step.index + 1);
    }
    horizonNanos = horizon;
    step = own != null ? own : new Chain().append();
    for (Precedence each : earlier) {
      for (Step other : each.latest.values()) {
        if (!follows(other)) {
          latest.put(other.chain, other);
        }
      }
    }
    latest.put(step.chain, step);
  }

  public Step step() {
    return step;
  }

  /** Whether the other is this command, or must end before it starts. */
  public boolean follows(Step other) {
    Step known = latest.get(other.chain);
    return (known != null && known.index >= other.index) || other.wasSeenBy(horizonNanos);
  }

  /** The host has learnt that this command, and so all before it, have ended. */
  public void see() {
    long now = System.nanoTime();
    latest.forEach((chain, last) -> chain.seeUpTo(last, now));
  }
}
