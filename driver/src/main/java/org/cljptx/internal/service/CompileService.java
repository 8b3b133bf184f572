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
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.wire.Checksum;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.variants.Workshop;
import org.cljptx.runtime.DeviceException;

/** Does the jobs of a program's hosts: from the cache, or else in a worker process. */
public final class CompileService implements Job.Compiler, AutoCloseable {
  /** The flag without which programs for NVIDIA's OpenCL get no variants. */
  public static final String PROSPECTS_FLAG = "--variant-prospects";

  /** A worker may take a gigabyte. */
  private static final int MOST_WORKERS = 16;

  private final ProgramCache cache;
  private final List<String> userFlags;
  private final String identity;
  private final WorkerPool workers;
  private final VariantService variants;

  /** The tasks in progress by key. An equal task waits for one, and then finds its result. */
  private final Map<String, CompletableFuture<Boolean>> inProgress = new ConcurrentHashMap<>();

  /** Creates a service that adds the user's flags to every job's. */
  public CompileService(
      Installation installation, ProgramCache cache, List<String> userFlags, boolean makesVariants)
      throws IOException {
    this.cache = cache;
    this.userFlags = userFlags;
    this.identity = installation.identity();
    int size = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
    this.workers = new WorkerPool(installation.workerCommand(), size);
    this.variants = new VariantService(cache, identity, workers::runAside, makesVariants);
  }

  public Origins origins() {
    return variants;
  }

  /** A word that changes whenever the same job might give other code. */
  public String name() {
    return "clj-ptx-"
        + HexFormat.of().toHexDigits((int) Checksum.of((identity + userFlags).getBytes(UTF_8)));
  }

  /** Looking in vain for a job loads and links what the first job would wait for. */
  @Override
  public void prepare() {
    workers.prepare(1);
    List<Unit> empty = List.of(Unit.of(new Message()));
    var job = new Job(Step.BUILD, empty, "-DX", "", "sm_75", List.of(), Job.Target.NVIDIA_OPENCL);
    Task task = Task.of(Job.from(job.toMessage()), List.of());
    var unusedResult = find(task.key(identity), task);
    int unusedHash = job.hashCode();
  }

  @Override
  public JobResult compile(Job job) {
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
    if (userFlags.contains(PROSPECTS_FLAG)) {
      // A new program's variants are due soon, and a short run leaves no time for a cold start.
      workers.prepare(Workshop.compilersFor(Runtime.getRuntime().availableProcessors()));
    }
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
