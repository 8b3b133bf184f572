package org.cljptx.internal.driver;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import org.cljptx.internal.llvm.LargeStacks;

/**
 * Runs each compilation on a new thread with a very large stack, as every stage recurses over
 * trees.
 */
public final class CompilerThreads implements Executor {
  private static final LargeStacks STACKS = LargeStacks.of(1L << 30);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(2);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

  /** The system has no room for the thread, which a larger heap would not mend. */
  public static final class NoStackError extends OutOfMemoryError {
    private static final long serialVersionUID = 1;

    private NoStackError() {
      super(
          "cannot start a thread with a stack of "
              + (STACKS.bytes() >> 20)
              + " MiB, which each compilation reserves");
    }
  }

  private final ThreadFactory threads;

  public CompilerThreads() {
    this(task -> STACKS.newThread(task, "clj-ptx"));
  }

  CompilerThreads(ThreadFactory threads) {
    this.threads = threads;
  }

  /** How many compilations the limits of the process have room for. */
  public static int mostAtOnce() {
    return STACKS.count();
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
