package org.cljptx.internal.cli.run;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.cljptx.runtime.Event;

/**
 * Until it ends, makes Ctrl-C stop a launch, and holds the process until that has been reported.
 */
final class Interruption {
  private static final long MOST_SECONDS_TO_HOLD = 2;

  private final CompletableFuture<Boolean> reported = new CompletableFuture<>();
  private final Thread hook;

  Interruption(Event launch) {
    hook =
        new Thread(
            () -> {
              launch.interrupt();
              reported.completeOnTimeout(false, MOST_SECONDS_TO_HOLD, TimeUnit.SECONDS).join();
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  void end() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      reported.complete(true);
    }
  }
}
