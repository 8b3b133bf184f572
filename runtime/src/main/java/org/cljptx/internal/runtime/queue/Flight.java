package org.cljptx.internal.runtime.queue;

import java.util.List;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;
import org.jspecify.annotations.Nullable;

/**
 * A command that has left its queue's backlog, and has yet to be seen to end.
 *
 * @param fence null if it ends with the commands before it
 * @param failure set if it was refused, has run and failed, or was dropped after another's failure
 * @param returnedNanos when the stream gave its thread back
 */
record Flight(
    Order order, Backend.@Nullable Fence fence, @Nullable Failure failure, long returnedNanos) {

  /**
   * Ends the task, and gives its listeners. A device tells only how long a command ran, so the
   * start is the earliest time at which it could have begun.
   *
   * @param previousEnd when the stream's previous command ended
   */
  List<Runnable> land(@Nullable Failure outcome, long previousEnd) {
    Task task = order.task();
    long start = later(task.submittedNanos(), previousEnd);
    for (Task earlier : order.listed()) {
      start = later(start, earlier.endNanos());
    }
    long ran = later(start, returnedNanos) - start;
    long end = start + ran;
    if (fence != null) {
      long available = System.nanoTime() - start;
      long measured = outcome == null ? fence.nanos() : -1;
      ran = measured < 0 ? available : measured;
      end = start + Math.min(ran, available);
      fence.close();
    }
    order.uses().forEach(Lifetime::release);
    return task.end(outcome, start, end, ran);
  }

  static long later(long nanos, long otherNanos) {
    return otherNanos - nanos > 0 ? otherNanos : nanos;
  }
}
