package org.cljptx.internal.service;

import java.util.concurrent.Semaphore;

/** Shares the processors between a program, its builds and its variants. */
final class WorkerPool implements Workers {
  /** A worker may take a gigabyte. */
  private static final int MOST_WORKERS = 16;

  private final int size = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
  private final Semaphore room = new Semaphore(size, /* fair= */ true);
  private final Crew regular;

  /** These get only the processor time that nothing else wants, so nobody may wait for them. */
  private final Crew yielding;

  private volatile boolean hasBeenWaitedFor;

  WorkerPool(Installation installation) {
    regular = new Crew(installation.workerCommand());
    yielding = new Crew(installation.yieldingWorkerCommand());
  }

  @Override
  public void prepare() {
    regular.prepare();
  }

  @Override
  public Product run(Task task) {
    hasBeenWaitedFor = true;
    room.acquireUninterruptibly();
    try {
      return regular.run(task, Crew.Company.VARIANTS);
    } finally {
      room.release();
    }
  }

  /**
   * A run that has had to compile is slow anyway, and has a warm worker. In any other, variants
   * must not take the program's cores.
   */
  @Override
  public Product runAside(Task task) {
    return (hasBeenWaitedFor ? regular : yielding).run(task, Crew.Company.ANY);
  }

  @Override
  public void killUnawaited() {
    yielding.killAll();
    if (room.tryAcquire(size)) {
      regular.killAll();
      room.release(size);
    }
  }

  @Override
  public void close() {
    yielding.close();
    regular.close();
    regular.awaitEnd();
  }
}
