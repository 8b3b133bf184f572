package org.cljptx.internal.cpu;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.runtime.CpuOptions;

/** Tells a launch to stop when it is interrupted or its time is up, unless it is closed first. */
final class Watchdog implements Resource {
  private static final int NANOSECOND_DIGITS = 9;

  private final CompletableFuture<String> reason = new CompletableFuture<>();

  /** {@code stop} gets the words for the report, at most once and on any thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // Closing cancels them all.
  Watchdog(CpuOptions options, CommandMonitor monitor, Consumer<String> stop) {
    reason.thenAccept(stop);
    monitor
        .interruption()
        .thenApply(unused -> "the launch was interrupted")
        .thenAccept(reason::complete);
    options.timeLimit().ifPresent(this::expireAfter);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It is the same future.
  private void expireAfter(Duration limit) {
    long nanos = TimeUnit.NANOSECONDS.convert(limit);
    String seconds =
        BigDecimal.valueOf(nanos, NANOSECOND_DIGITS).stripTrailingZeros().toPlainString();
    reason.completeOnTimeout(
        "the launch passed its time limit of " + seconds + " s", nanos, TimeUnit.NANOSECONDS);
  }

  @Override
  public void close() {
    reason.cancel(false);
  }
}
