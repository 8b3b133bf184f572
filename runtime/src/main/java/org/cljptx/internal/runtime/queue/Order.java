package org.cljptx.internal.runtime.queue;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Precedence;
import org.jspecify.annotations.Nullable;

/**
 * A queued command, with what it waits for. It lists only older tasks, so waits form no cycle.
 *
 * @param listed the tasks that its caller named
 * @param implied the tasks of its own queue that it follows without that
 * @param blocks whether the device's stream occupies a thread with it
 * @param isAwaited whether its caller waits for it, so that no other command can list it before
 */
record Order(
    Task task,
    Command command,
    List<Lifetime> uses,
    List<Task> listed,
    List<Task> implied,
    boolean blocks,
    boolean isAwaited) {

  /**
   * Whether it may go to the device. A command waits in the device for those of the same device,
   * and on the host for all else, so that it never starts after a failure.
   */
  boolean isReady() {
    for (Task earlier : implied) {
      if (!earlier.isUnderWay()) {
        return false;
      }
    }
    for (Task earlier : listed) {
      if (isOwn(earlier)
          ? !earlier.isUnderWay()
          : fenceOf(earlier) == null && !earlier.hasEnded()) {
        return false;
      }
    }
    return true;
  }

  /** The fences of other streams that a ready command must wait for. */
  List<Backend.Fence> fences() {
    List<Backend.Fence> fences = listed.isEmpty() ? List.of() : new ArrayList<>();
    for (Task earlier : listed) {
      Backend.Fence fence = isOwn(earlier) ? null : fenceOf(earlier);
      if (fence != null) {
        fences.add(fence);
      }
    }
    return fences;
  }

  boolean isOwn(Task other) {
    return other.queue == task.queue;
  }

  private Backend.@Nullable Fence fenceOf(Task other) {
    Flight flight = other.flight();
    return flight != null && !blocks && other.monitor.isWatched() && isOfSameDevice(other)
        ? flight.fence()
        : null;
  }

  private boolean isOfSameDevice(Task other) {
    return other.queue != null && task.queue != null && other.queue.backend == task.queue.backend;
  }

  /** The queue's own failure comes first: one that is known already must not hide it. */
  @Nullable Failure inheritedFailure(boolean lenient) {
    for (Task earlier : lenient ? List.<Task>of() : implied) {
      Failure failure = earlier.knownFailure();
      if (failure != null && !failure.wasReportedBy(task.queuedNanos())) {
        return failure;
      }
    }
    for (Task earlier : listed) {
      Failure failure = earlier.knownFailure();
      if (failure != null) {
        return failure;
      }
    }
    return null;
  }

  /** For a ready command. The end of a task that has no precedence is the host's own doing. */
  Precedence precedence() {
    List<Precedence> known = new ArrayList<>();
    long released = task.queuedNanos();
    for (List<Task> tasks : List.of(implied, listed)) {
      for (Task earlier : tasks) {
        Precedence precedence = earlier.monitor.precedence();
        if (precedence != null) {
          known.add(precedence);
        } else {
          released = Flight.later(released, earlier.endNanos());
        }
      }
    }
    return new Precedence(known, released);
  }
}
