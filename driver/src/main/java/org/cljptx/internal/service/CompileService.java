package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.JobResult.Verdict;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.wire.Checksum;
import org.cljptx.internal.runtime.WarmUpThread;
import org.cljptx.runtime.DeviceException;

/** Does the jobs of a program's hosts: from the cache, or else in a worker process. */
public final class CompileService implements Job.Compiler, AutoCloseable {
  /** The flag without which programs for NVIDIA's OpenCL get no variants. */
  public static final String PROSPECTS_FLAG = "--variant-prospects";

  /** With fewer cores, a worker that starts beside the session and the program slows them down. */
  private static final int CORES_FOR_EARLY_START = 4;

  private final ResultCache cache;
  private final List<String> userFlags;
  private final String identity;
  private final Workers workers;
  private final VariantService variants;
  private final ServiceRehearsal rehearsal;

  /** The tasks in progress by key. An equal task waits for one, and then finds its result. */
  private final Map<String, CompletableFuture<Boolean>> inProgress = new ConcurrentHashMap<>();

  /** Creates a service that adds the user's flags to every job's. */
  public CompileService(
      Installation installation, ProgramCache cache, List<String> userFlags, boolean makesVariants)
      throws IOException {
    this(installation.identity(), cache, new WorkerPool(installation), userFlags, makesVariants);
  }

  CompileService(
      String identity,
      ResultCache cache,
      Workers workers,
      List<String> userFlags,
      boolean makesVariants) {
    this.identity = identity;
    this.cache = cache;
    this.workers = workers;
    this.userFlags = userFlags;
    this.variants = new VariantService(cache, identity, workers, makesVariants);
    this.rehearsal = new ServiceRehearsal(cache, userFlags);
  }

  public Origins origins() {
    return variants;
  }

  /** A word that changes whenever the same job might give other code. */
  public String name() {
    return "clj-ptx-"
        + HexFormat.of().toHexDigits((int) Checksum.of((identity + userFlags).getBytes(UTF_8)));
  }

  /** For before the program opens a device, which takes less time than a worker's warm-up. */
  public void prepareEarly() {
    if (Runtime.getRuntime().availableProcessors() >= CORES_FOR_EARLY_START) {
      WarmUpThread.start(workers::prepare);
    }
  }

  @Override
  public void prepare() {
    workers.prepare();
    rehearsal.startOnce();
  }

  /** Runs what a session runs for a cached program, for the class-data archive. */
  public static void rehearse() {
    new ServiceRehearsal(ProgramCache.of(System.getenv()), List.of(PROSPECTS_FLAG)).run();
  }

  @Override
  public JobResult compile(Job job) {
    rehearsal.cutShort();
    Task task;
    String key;
    try {
      task = Task.of(job, userFlags);
      key = task.key(identity);
    } catch (UsageException | DeviceException e) {
      return JobResult.failure(Verdict.INVALID_OPTIONS, "error: " + e.getMessage() + "\n");
    }
    var done = new CompletableFuture<Boolean>();
    CompletableFuture<Boolean> twin = inProgress.putIfAbsent(key, done);
    try {
      if (twin != null) {
        twin.join();
      }
      Product product = find(key, task).orElseGet(() -> make(key, task));
      variants.introduce(task, product);
      return product.result();
    } finally {
      inProgress.remove(key, done);
      done.complete(true);
    }
  }

  private Optional<Product> find(String key, Task task) {
    return cache
        .find(key)
        .map(entry -> Product.from(entry, /* cached= */ true))
        .filter(product -> product.isCurrent(Path.of(task.directory())));
  }

  private Product make(String key, Task task) {
    Product product = workers.run(task);
    if (product.repeatable()) {
      cache.store(key, product.toMessage());
    }
    return product;
  }

  @Override
  public void close() {
    workers.close();
  }
}
