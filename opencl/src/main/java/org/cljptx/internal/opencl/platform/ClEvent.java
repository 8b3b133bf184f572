package org.cljptx.internal.opencl.platform;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicInteger;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostGoneException;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.runtime.queue.Failure;
import org.cljptx.internal.runtime.queue.Task;
import org.jspecify.annotations.Nullable;

/** The event of a command, or a user event. */
public final class ClEvent extends ClObject {
  /** Why the commands that wait for a failed user event fail. */
  private static final class Cancellation extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final ClContext context;
  private final @Nullable ClQueue queue;
  private final int type;
  private final Task first;
  private final Task task;
  private final AtomicInteger userStatus = new AtomicInteger(Cl.SUBMITTED);

  /** Takes the first and the last of the runtime's tasks that make up the command. */
  public ClEvent(ClQueue queue, int type, Task first, Task last) {
    super(queue);
    this.context = queue.context();
    this.queue = queue;
    this.type = type;
    this.first = first;
    this.task = last;
  }

  /** Makes a user event. */
  public ClEvent(ClContext context) {
    super(context);
    this.context = context;
    this.queue = null;
    this.type = Cl.COMMAND_USER;
    this.task = Task.ofUser();
    this.first = task;
  }

  /** Waits for a task, and fails as a blocking call does. */
  public static void await(Task task) {
    Failure failure = task.outcome();
    if (failure != null) {
      throw errorFor(failure);
    }
  }

  private static ClException errorFor(Failure failure) {
    if (failure.cause() instanceof HostGoneException) {
      return Status.OUT_OF_RESOURCES.quietly();
    }
    return failure.cause() instanceof Cancellation
        ? Status.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.quietly()
        : Status.OUT_OF_RESOURCES.because(String.valueOf(failure.report().getMessage()));
  }

  public ClContext context() {
    return context;
  }

  public @Nullable ClQueue queue() {
    return queue;
  }

  public int type() {
    return type;
  }

  public Task task() {
    return task;
  }

  /** Does not wait. */
  public int status() {
    if (queue == null) {
      return userStatus.get();
    }
    return switch (task.status()) {
      case QUEUED -> Cl.QUEUED;
      case SUBMITTED -> Cl.SUBMITTED; // The device does not say when it starts.
      case COMPLETE -> Cl.COMPLETE;
      case FAILED -> errorFor(requireNonNull(task.outcome())).status().code();
    };
  }

  public void setUserStatus(int status) {
    Status.INVALID_EVENT.unless(queue == null, "it is not a user event");
    Status.INVALID_VALUE.unless(
        status <= Cl.COMPLETE, "the status must be CL_COMPLETE or negative");
    Status.INVALID_OPERATION.unless(
        userStatus.compareAndSet(Cl.SUBMITTED, status), "the status has been set already");
    if (status == Cl.COMPLETE) {
      task.complete();
    } else {
      task.fail(new Cancellation());
    }
  }

  /** Calls back when the command has come as far as a status, or has failed. */
  public void addCallback(int awaited, Callback callback, HostThread caller) {
    if (status() <= awaited) {
      caller.call(callback.function(), handle(), statusFor(awaited), callback.userData());
      return;
    }
    long debt =
        caller.owe(
            callback.function(), handle(), Status.OUT_OF_RESOURCES.code(), callback.userData());
    hold();
    Runnable post =
        () ->
            context
                .platform()
                .process()
                .later(
                    host -> {
                      host.settle(debt, statusFor(awaited));
                      drop(host);
                    });
    if (awaited == Cl.COMPLETE || queue == null) {
      task.whenEnded(post);
    } else {
      task.whenSubmitted(post);
    }
  }

  private int statusFor(int awaited) {
    int status = status();
    return status < 0 ? status : awaited;
  }

  /** One of the times of {@code clGetEventProfilingInfo}. */
  public long nanos(int name) {
    Status.INVALID_VALUE.unless(
        name >= Cl.PROFILING_COMMAND_QUEUED && name <= Cl.PROFILING_COMMAND_COMPLETE,
        "there is no such time");
    Status.PROFILING_INFO_NOT_AVAILABLE.unless(
        queue != null && queue.isProfiled(), "the queue lacks CL_QUEUE_PROFILING_ENABLE");
    Status.PROFILING_INFO_NOT_AVAILABLE.unless(
        status() == Cl.COMPLETE, "the command is not complete");
    return switch (name) {
      case Cl.PROFILING_COMMAND_QUEUED -> first.queuedNanos();
      case Cl.PROFILING_COMMAND_SUBMIT -> first.submittedNanos();
      case Cl.PROFILING_COMMAND_START -> first.startNanos();
      default -> task.endNanos();
    };
  }
}
