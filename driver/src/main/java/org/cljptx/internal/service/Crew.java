package org.cljptx.internal.service;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.cljptx.internal.driver.IoErrors;

/** Compiler processes of one kind, started as tasks need them and kept warm. */
final class Crew {
  private final List<String> command;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** The one that was used last comes first, as it is the warmest. */
  private final Deque<WorkerProcess> idle = new ArrayDeque<>();

  private final List<WorkerProcess> started = new ArrayList<>();
  private boolean closed;

  Crew(List<String> command) {
    this.command = command;
  }

  /** Starts workers ahead of their first tasks. */
  synchronized void prepare(int count) {
    try {
      for (int running = started.size(); running < count; running++) {
        startSpare();
      }
    } catch (IOException e) {
      // The first task meets it again, and reports it.
    }
  }

  Product run(Task task, boolean leavesSpare) {
    try {
      WorkerProcess worker = take(leavesSpare);
      Product product = worker.run(task);
      putBack(worker);
      return product;
    } catch (IOException e) {
      return Product.crash("cannot start a compiler: " + IoErrors.reason(e));
    }
  }

  private synchronized WorkerProcess take(boolean leavesSpare) throws IOException {
    idle.removeIf(worker -> !worker.isAlive());
    WorkerProcess worker = idle.isEmpty() ? start(command) : idle.pop();
    if (leavesSpare && idle.isEmpty()) {
      startSpare();
    }
    return worker;
  }

  private void startSpare() throws IOException {
    idle.add(start(Stream.concat(command.stream(), Stream.of("--warm-up")).toList()));
  }

  private synchronized void putBack(WorkerProcess worker) {
    idle.push(worker);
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

  /** Does not wait for them. Later tasks get new ones. */
  synchronized void killAll() {
    started.forEach(WorkerProcess::kill);
  }

  /** Kills them all, and starts no more. */
  synchronized void close() {
    closed = true;
    killAll();
    threads.shutdown();
  }

  synchronized void awaitEnd() {
    started.forEach(WorkerProcess::stop);
  }
}
