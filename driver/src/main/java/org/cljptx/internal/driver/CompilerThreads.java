package org.cljptx.internal.driver;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs each compilation on a new thread with a very large stack, as every stage recurses over
 * trees. Only the pages that are touched take memory, but a limit on the process counts them all.
 */
public final class CompilerThreads implements Executor {
  private static final long STACK_BYTES = 1L << 30;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(2);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

  /** The system has no room for the thread, which a larger heap would not mend. */
  public static final class NoStackError extends OutOfMemoryError {
    private static final long serialVersionUID = 1;

    private NoStackError() {
      super("cannot start a thread with a stack of 1 GiB, which each compilation reserves");
    }
  }

  private final ThreadFactory threads;

  public CompilerThreads() {
    this(task -> new Thread(null, task, "clj-ptx", STACK_BYTES));
  }

  CompilerThreads(ThreadFactory threads) {
    this.threads = threads;
  }

  /** Waits for room, as a thread keeps its stack for a while after it has ended, or been joined. */
  @Override
  public void execute(Runnable compilation) {
    Duration pause = FIRST_PAUSE;
    while (!starts(compilation)) {
      if (pause.compareTo(LONGEST_PAUSE) > 0) {
        throw new NoStackError();
      }
      LockSupport.parkNanos(pause.toNanos());
      pause = pause.multipliedBy(2);
    }
  }

  private boolean starts(Runnable compilation) {
    Thread thread = threads.newThread(compilation);
    try {
      thread.start();
      return true;
    } catch (OutOfMemoryError noRoom) {
      return false;
    }
  }
}
