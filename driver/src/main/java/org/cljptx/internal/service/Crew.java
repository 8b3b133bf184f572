package org.cljptx.internal.service;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.cljptx.internal.driver.IoErrors;

/** Compiler processes of one kind, started as tasks need them and kept warm. */
final class Crew {
  /** With whom a task may share a process. */
  enum Company {
    /** For a variant, which takes many times as long in a new process as in a warm one. */
    ANY,

    /** For a build: two large ones could exhaust one heap. */
    VARIANTS,

    NONE;

    boolean allows(Company other) {
      return this != NONE && other != NONE && (this == ANY || other == ANY);
    }
  }

  /** A task's stay in a process. */
  private static final class Visit {
    final WorkerProcess worker;
    final Company company;
    boolean hasHadCompany;

    Visit(WorkerProcess worker, Company company) {
      this.worker = worker;
      this.company = company;
    }
  }

  private final List<String> command;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** The oldest comes first, as it is the warmest. */
  private final List<WorkerProcess> workers = new ArrayList<>();

  private final List<Visit> visits = new ArrayList<>();
  private boolean closed;

  Crew(List<String> command) {
    this.command = command;
  }

  /** Starts a worker ahead of the first task. */
  synchronized void prepare() {
    try {
      if (workers.stream().noneMatch(WorkerProcess::isAlive)) {
        start(Stream.concat(command.stream(), Stream.of("--warm-up")).toList());
      }
    } catch (IOException e) {
      // The first task meets it again, and reports it.
    }
  }

  /** A task that crashes in company is repeated alone, as the fault may be another's. */
  Product run(Task task, Company company) {
    try {
      Visit visit = admit(company);
      try {
        Product product = visit.worker.run(task);
        return product.isCrash() && mayBeInnocent(visit) ? run(task, Company.NONE) : product;
      } finally {
        leave(visit);
      }
    } catch (TimeoutException e) {
      return Product.crash(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return Product.crash("cannot start a compiler: " + IoErrors.reason(e));
    }
  }

  private synchronized Visit admit(Company company) throws IOException {
    workers.removeIf(worker -> !worker.isAlive());
    Optional<WorkerProcess> open =
        workers.stream().filter(each -> admits(each, company)).findFirst();
    var visit = new Visit(open.isPresent() ? open.get() : start(command), company);
    for (Visit other : visitsIn(visit.worker)) {
      other.hasHadCompany = true;
      visit.hasHadCompany = true;
    }
    visits.add(visit);
    return visit;
  }

  private boolean admits(WorkerProcess worker, Company company) {
    List<Visit> present = visitsIn(worker);
    return present.isEmpty()
        || (present.size() < Worker.threads()
            && present.stream().allMatch(other -> other.company.allows(company)));
  }

  private List<Visit> visitsIn(WorkerProcess worker) {
    return visits.stream().filter(visit -> visit.worker.equals(worker)).toList();
  }

  private synchronized boolean mayBeInnocent(Visit visit) {
    return visit.hasHadCompany && visits.contains(visit);
  }

  private synchronized void leave(Visit visit) {
    visits.remove(visit);
  }

  private WorkerProcess start(List<String> words) throws IOException {
    if (closed) {
      throw new IOException("the program has ended");
    }
    var worker = new WorkerProcess(words, threads);
    workers.add(worker);
    return worker;
  }

  /** Does not wait for them, and repeats none of their tasks. Later tasks get new ones. */
  synchronized void killAll() {
    visits.clear();
    workers.forEach(WorkerProcess::kill);
  }

  /** Kills them all, and starts no more. */
  synchronized void close() {
    closed = true;
    killAll();
    threads.shutdown();
  }

  synchronized void awaitEnd() {
    workers.forEach(WorkerProcess::stop);
  }
}
