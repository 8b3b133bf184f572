package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.cljptx.internal.opencl.wire.Connection;

/** A process that runs a {@link Worker}. Several threads may give it tasks at once. */
final class WorkerProcess {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(15);

  private final Process process;
  private final Exchange exchange;
  private final CompletableFuture<String> complaint;
  private volatile boolean isKilled;

  WorkerProcess(List<String> command, ExecutorService threads) throws IOException {
    process = new ProcessBuilder(command).directory(startingFolder()).start();
    exchange = new Exchange(new Connection(process.getInputStream(), process.getOutputStream()));
    threads.execute(exchange::deliverReplies);
    complaint = CompletableFuture.supplyAsync(this::readComplaint, threads);
  }

  /** No JVM starts in a folder that the program has deleted; see {@code supervisor/main.c}. */
  private static File startingFolder() {
    File ours = new File("").getAbsoluteFile();
    return ours.isDirectory() ? ours : new File("/proc");
  }

  /** Reads all that the process prints, so that it never blocks, and keeps its first error. */
  private String readComplaint() {
    return process
        .errorReader(UTF_8)
        .lines()
        .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
        .reduce((first, later) -> first)
        .orElse("");
  }

  /** Returns a crash if the process dies, and kills it if this task takes too long. */
  Product run(Task task) throws TimeoutException {
    CompletableFuture<Boolean> finished =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(false, TIME_LIMIT.toSeconds(), TimeUnit.SECONDS);
    CompletableFuture<Boolean> killed = finished.thenApply(inTime -> !inTime && kill());
    try {
      return Product.from(exchange.ask(task.toMessage()), /* cached= */ false);
    } catch (ProtocolException garbled) {
      stop();
      return Product.crash("from the compiler's process, " + garbled.getMessage());
    } catch (IOException death) {
      finished.complete(true);
      if (killed.join()) {
        throw new TimeoutException("compiling took over " + TIME_LIMIT.toMinutes() + " minutes");
      }
      return Product.crash(cause());
    } finally {
      finished.complete(true);
    }
  }

  private String cause() {
    stop();
    String printed = complaint.exceptionally(unreadable -> "").join();
    return printed.isEmpty()
        ? "the compiler's process ended with status " + process.exitValue()
        : printed.replaceFirst("^clj-ptx: (internal )?error: ", "");
  }

  boolean isAlive() {
    return !isKilled && process.isAlive();
  }

  /** Unlike the method of {@link Process}, this leaves what the process has printed to be read. */
  boolean kill() {
    isKilled = true;
    return process.toHandle().destroyForcibly();
  }

  void stop() {
    kill();
    process.onExit().join();
  }
}
