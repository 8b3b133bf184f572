package org.cljptx.internal.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class CompilerThreadsTest {
  private static final class ThreadWithoutRoom extends Thread {
    @Override
    public synchronized void start() {
      throw new OutOfMemoryError("unable to create native thread");
    }
  }

  @Test
  void waitsForEarlierThreadsToGiveUpTheirStacks() {
    var attempts = new AtomicInteger();
    var threads =
        new CompilerThreads(
            task -> attempts.incrementAndGet() <= 3 ? new ThreadWithoutRoom() : new Thread(task));

    assertEquals(4, CompletableFuture.supplyAsync(attempts::get, threads).join());
  }
}
