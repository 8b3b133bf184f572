package org.cljptx.internal.service;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.cljptx.internal.driver.IoErrors;

/** Compiler processes, started as tasks need them and kept warm. */
final class WorkerPool implements Workers {
  /** With fewer cores free, starting a spare worker would slow the program down. */
  private static final int ROOM_FOR_SPARE = 4;

  private final List<String> command;
  private final List<String> yieldingCommand;
  private final int size;
  private final Semaphore room;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** The one that was used last comes first, as it is the warmest. */
  private final Deque<WorkerProcess> idle = new ArrayDeque<>();

  /** These get only the processor time that the program leaves, so nobody may wait for them. */
  private final Deque<WorkerProcess> idleYielding = new ArrayDeque<>();

  private final List<WorkerProcess> started = new ArrayList<>();
  private volatile boolean hasBeenWaitedFor;
  private boolean closed;

  WorkerPool(Installation installation, int size) {
    this.command = installation.workerCommand();
    this.yieldingCommand = installation.yieldingWorkerCommand();
    this.size = size;
    this.room = new Semaphore(size, /* fair= */ true);
  }

  @Override
  public synchronized void prepare(int count) {
    try {
      for (int running = started.size(); running < count; running++) {
        startSpare();
      }
    } catch (IOException e) {
      // The first task meets it again, and reports it.
    }
  }

  @Override
  public Product run(Task task) {
    hasBeenWaitedFor = true;
    room.acquireUninterruptibly();
    try {
      return run(task, () -> take(/* leavesSpare= */ false));
    } finally {
      room.release();
    }
  }

  /**
   * A run that has had to compile is slow anyway, and keeps a worker ready for its next program. In
   * any other, variants must not take a program's cores.
   */
  @Override
  public Product runAside(Task task) {
    return run(task, () -> hasBeenWaitedFor ? take(/* leavesSpare= */ true) : takeYielding());
  }

  /** A worker, and where it goes back to. */
  private record Loan(WorkerProcess worker, Deque<WorkerProcess> home) {}

  private interface Lender {
    Loan lend() throws IOException;
  }

  private Product run(Task task, Lender lender) {
    try {
      Loan loan = lender.lend();
      Product product = loan.worker().run(task);
      putBack(loan);
      return product;
    } catch (IOException e) {
      return Product.crash("cannot start a compiler: " + IoErrors.reason(e));
    }
  }

  private synchronized Loan take(boolean leavesSpare) throws IOException {
    Loan loan = takeFrom(idle, command);
    if (leavesSpare && idle.isEmpty() && room.availablePermits() >= ROOM_FOR_SPARE) {
      startSpare();
    }
    return loan;
  }

  /** The spare comes first all the same, as a short run leaves no time for a cold start. */
  private synchronized Loan takeYielding() throws IOException {
    return idle.isEmpty() ? takeFrom(idleYielding, yieldingCommand) : takeFrom(idle, command);
  }

  private Loan takeFrom(Deque<WorkerProcess> home, List<String> words) throws IOException {
    home.removeIf(worker -> !worker.isAlive());
    return new Loan(home.isEmpty() ? start(words) : home.pop(), home);
  }

  private void startSpare() throws IOException {
    idle.add(start(Stream.concat(command.stream(), Stream.of("--warm-up")).toList()));
  }

  private synchronized void putBack(Loan loan) {
    loan.home().push(loan.worker());
  }

  private WorkerProcess start(List<String> words) throws IOException {
    if (closed) {
      throw new IOException("the program has ended");
    }
    var worker = new WorkerProcess(words, threads);
    started.removeIf(earlier -> !earlier.isAlive());
    started.add(worker);
    return worker;
  }

  @Override
  public synchronized void dismiss() {
    if (room.availablePermits() == size) {
      started.forEach(WorkerProcess::kill);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    started.forEach(WorkerProcess::kill); // Each takes a while to go, so they go side by side.
    started.forEach(WorkerProcess::stop);
    threads.shutdown();
  }
}
