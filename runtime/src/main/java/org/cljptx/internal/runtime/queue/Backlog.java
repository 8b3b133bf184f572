package org.cljptx.internal.runtime.queue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.cljptx.internal.runtime.Command;
import org.jspecify.annotations.Nullable;

/**
 * The commands of a queue that the device does not have yet, and the order among them. It lets one
 * thread at a time take a command, and so the stream.
 */
final class Backlog {
  private static final int FIRST_SWEEP = 64;

  private final boolean outOfOrder;
  private final Deque<Order> waiting = new ArrayDeque<>();
  private boolean streamIsTaken;

  /** What every new command follows: the latest one, or out of order the latest barrier. */
  private List<Task> gate = List.of();

  /** Out of order, the tasks that a wait for everything has to name. */
  private List<Task> loose = new ArrayList<>();

  private int nextSweep = FIRST_SWEEP;

  Backlog(boolean outOfOrder) {
    this.outOfOrder = outOfOrder;
  }

  /** The tasks that a new command follows unasked. Call {@link #add} under the same lock. */
  synchronized List<Task> predecessorsOfNew(Task task, Command command, boolean listsAny) {
    List<Task> implied = gate;
    boolean isBarrier = command instanceof Command.Barrier;
    if (outOfOrder) {
      if (!listsAny && (isBarrier || command instanceof Command.Marker)) {
        implied = loose;
        loose = new ArrayList<>();
      } else if (loose.size() >= nextSweep) {
        loose.removeIf(Task::isBygone);
        nextSweep = 2 * loose.size() + FIRST_SWEEP;
      }
      loose.add(task);
    }
    if (!outOfOrder || isBarrier) {
      gate = List.of(task);
    }
    return implied;
  }

  /** Returns true if the caller is to start the command itself, and has the stream for that. */
  synchronized boolean add(Order order) {
    if (!streamIsTaken && (order.isAwaited() || !order.blocks()) && order.isReady()) {
      streamIsTaken = true;
      return true;
    }
    waiting.add(order);
    return false;
  }

  /**
   * A command that is ready, with the stream to start it on; null if there is none, or if another
   * thread has the stream.
   *
   * @param goal if given, only commands that this task needs are taken
   */
  synchronized @Nullable Order take(@Nullable Task goal) {
    if (streamIsTaken || (goal != null && goal.isUnderWay())) {
      return null;
    }
    for (Iterator<Order> orders = waiting.iterator(); orders.hasNext(); ) {
      Order order = orders.next();
      if ((!outOfOrder || goal == null || order.task() == goal) && order.isReady()) {
        orders.remove();
        streamIsTaken = true;
        return order;
      } else if (!outOfOrder) {
        break;
      }
    }
    return null;
  }

  /** Whether it gets shorter by itself, as opposed to waiting for another queue or for the host. */
  synchronized boolean isMoving() {
    Order first = waiting.peek();
    return streamIsTaken || (first != null && first.isReady());
  }

  synchronized int size() {
    return waiting.size();
  }

  /** Gives the stream back, and tells whether commands are waiting. */
  synchronized boolean returnStream() {
    streamIsTaken = false;
    return !waiting.isEmpty();
  }
}
