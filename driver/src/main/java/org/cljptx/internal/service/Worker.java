package org.cljptx.internal.service;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.cljptx.internal.driver.CompilerThreads;
import org.cljptx.internal.opencl.wire.Connection;

/** The loop of a compiler process: it does tasks side by side, until its input ends. */
public final class Worker {
  /** Enough for a build, the warm-up, and the variants that are compiled at a time. */
  private static final int MOST_THREADS = 8;

  private Worker() {}

  /** The session gets the same answer, as its workers inherit its limits. */
  static int threads() {
    return Math.min(MOST_THREADS, CompilerThreads.mostAtOnce());
  }

  /**
   * Serves tasks.
   *
   * @param warmUp a source to practise on until the first task comes
   */
  public static void serve(Connection session, Optional<Path> warmUp) {
    ExecutorService compilers = Executors.newFixedThreadPool(threads());
    var needed = new AtomicBoolean();
    warmUp.ifPresent(file -> compilers.execute(() -> Exercises.warmUp(file, needed::get)));
    Exchange.serve(
        session,
        compilers,
        request -> {
          needed.set(true);
          return TaskCompiler.compile(Task.from(request)).toMessage();
        });
    compilers.shutdownNow();
  }
}
