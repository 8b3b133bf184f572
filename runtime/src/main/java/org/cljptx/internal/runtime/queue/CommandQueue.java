package org.cljptx.internal.runtime.queue;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Patience;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Hands commands to one stream of a device, each as soon as its dependencies allow.
 *
 * <p>A command that is ready, and that the stream takes without blocking, goes there on the
 * caller's thread. Others join the {@link Backlog}, for the {@link QueueThread} or for a thread
 * that waits for them. {@link Flights} ends them.
 */
public final class CommandQueue implements Resource {
  /** What sets a queue apart from one that is in order, untimed and strict about failures. */
  public enum Trait {
    /** Only the tasks that a command lists, and barriers, order it. */
    OUT_OF_ORDER,
    /** Commands are timed by the device's clock. */
    TIMED,
    /** What the checks find fails no command, and a failure reaches only those that list it. */
    LENIENT
  }

  private static final int COMMANDS_PER_POLL = 32;
  private static final int MOST_AHEAD = 4096;

  final Backend backend;
  private final Backend.Stream stream;
  private final boolean lenient;
  private final Backlog backlog;
  private final Flights flights;
  private final QueueThread thread;
  private volatile @Nullable Consumer<List<Fault>> faultListener;

  /** Belongs to the thread that has the stream. */
  private int started;

  public CommandQueue(Backend backend, Set<Trait> traits) {
    boolean outOfOrder = traits.contains(Trait.OUT_OF_ORDER);
    this.backend = backend;
    stream = backend.newStream(traits.contains(Trait.TIMED), outOfOrder);
    lenient = traits.contains(Trait.LENIENT);
    backlog = new Backlog(outOfOrder);
    flights = new Flights(lenient);
    thread = new QueueThread(this, flights);
  }

  /** Sets who hears of a command's faults, before its end can be seen. */
  public void onFaults(Consumer<List<Fault>> listener) {
    faultListener = listener;
  }

  /** Sets who hears that a command has failed by itself, before its end can be seen. */
  public void onFailure(Consumer<Failure> listener) {
    flights.failureListener = listener;
  }

  /** Queues a command that keeps the resources in {@code uses} until it ends. */
  public Task submit(Command command, List<Lifetime> uses, List<Task> after) {
    return add(new Task(this, true), command, uses, after, false);
  }

  /** The same, and cheaper, for a command of which only a wait for the queue asks the end. */
  public Task post(Command command, List<Lifetime> uses, List<Task> after) {
    return add(new Task(this, false), command, uses, after, false);
  }

  /** Queues a command and waits for its end, doing the work on this thread where it can. */
  public Task run(Command command, List<Lifetime> uses, List<Task> after) {
    Task task = add(new Task(this, false), command, uses, after, true);
    task.outcome();
    return task;
  }

  /**
   * Holds back a caller that is far ahead of the device, whose commands would fill the memory. It
   * waits only for work that the device can do now. A listener must not call it.
   */
  public void awaitRoom() {
    if (backlog.size() < MOST_AHEAD) {
      return;
    }
    for (var patience = new Patience(); backlog.size() > MOST_AHEAD / 2 && backlog.isMoving(); ) {
      patience.pause();
    }
  }

  /** Waits for the queued commands. */
  @Override
  public void close() {
    run(new Command.Marker(), List.of(), List.of());
    dispose();
  }

  /** Returns at once. When the queued commands have ended, it closes and runs {@code then}. */
  public void closeWhenIdle(Runnable then) {
    submit(new Command.Marker(), List.of(), List.of())
        .afterEnd(
            () -> {
              dispose();
              then.run();
            });
  }

  private void dispose() {
    thread.stop();
    stream.close();
  }

  private Task add(
      Task task, Command command, List<Lifetime> uses, List<Task> after, boolean isAwaited) {
    Lifetime.retainAll(uses);
    boolean blocks = stream.blocks(command, !after.isEmpty());
    Order order;
    boolean startsHere;
    synchronized (backlog) {
      List<Task> implied = backlog.predecessorsOfNew(task, command, !after.isEmpty());
      order = new Order(task, command, uses, after, implied, blocks, isAwaited);
      startsHere = backlog.add(order);
    }
    if (startsHere) {
      start(order, false);
      return task;
    }
    for (Task earlier : after) {
      if (!order.isOwn(earlier)) {
        earlier.onProgress(thread::wake);
      }
    }
    // A wait for it often follows at once, and then does the work sooner than a thread can wake.
    if (after.isEmpty() && (isAwaited || backlog.size() == 1)) {
      thread.watch();
    } else {
      thread.wake();
    }
    return task;
  }

  /** Starts the commands that are ready: all of them, or those that {@code goal} needs. */
  void advanceTo(@Nullable Task goal) {
    for (Order order; (order = backlog.take(goal)) != null; ) {
      start(order, goal != null);
    }
  }

  void poll() {
    thread.standBy();
    flights.poll();
  }

  /** The caller has taken the stream from the backlog. */
  private void start(Order order, boolean forWaiter) {
    Task task = order.task();
    if (backend.checksOrder()) {
      task.monitor.setPrecedence(order.precedence());
    } else {
      order.listed().forEach(Task::see);
    }
    task.submit();
    Flight flight = handOver(order);
    List<Runnable> listeners = task.takeOff(flight);
    flights.add(flight);
    boolean isTimeToPoll = ++started % COMMANDS_PER_POLL == 0;
    boolean othersWait = backlog.returnStream();
    if (othersWait && forWaiter) {
      thread.watch();
    } else if (othersWait) {
      thread.wake();
    }
    listeners.forEach(Runnable::run);
    if (flight.fence() == null || isTimeToPoll) {
      poll();
    }
    if (!order.isAwaited() && !task.hasEnded()) {
      thread.watch();
    }
  }

  private Flight handOver(Order order) {
    Failure failure = order.inheritedFailure(lenient);
    Backend.Fence fence = null;
    try {
      List<Backend.Fence> after = order.fences();
      boolean onlyWaits =
          order.isAwaited() && order.command() instanceof Command.Marker && after.isEmpty();
      if (failure == null && !onlyWaits) {
        fence = stream.start(order.command(), after, order.task().monitor);
        judge(order.task().faults());
      }
    } catch (RuntimeException | Error e) {
      failure = new Failure(e);
    }
    return new Flight(order, fence, failure, System.nanoTime());
  }

  private void judge(List<Fault> faults) {
    if (faults.isEmpty()) {
      return;
    }
    Consumer<List<Fault>> listener = faultListener;
    if (listener != null) {
      listener.accept(faults);
    }
    if (!lenient && faults.stream().anyMatch(fault -> fault.severity() == Fault.Severity.ERROR)) {
      throw new DeviceException(faults);
    }
  }
}
