package org.cljptx.internal.service;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.StandInBuild;
import org.cljptx.internal.opencl.variants.StandInRun;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.WarmUpThread;
import org.cljptx.internal.runtime.gpu.GpuBackend;

/**
 * Serves a made-up program again and again, while the real one is opening its GPU. A JVM that has
 * yet to link and compile that path takes ten times as long as the driver over a cached build.
 */
final class ServiceRehearsal implements Runnable {
  /** Enough for the quick JIT, with the thresholds that the launcher sets. */
  static final int ROUNDS = 48;

  /** Leaves nothing on disk. It looks there in vain, as that path too is slow at first. */
  private record Scratch(ResultCache disk, Map<String, byte[]> entries) implements ResultCache {
    @Override
    public Optional<Message> find(String key) {
      return disk.find(key).or(() -> Optional.ofNullable(entries.get(key)).map(Message::parse));
    }

    @Override
    public void store(String key, Message message) {
      entries.put(key, message.toBytes());
    }
  }

  private final ResultCache disk;
  private final List<String> userFlags;
  private final AtomicBoolean hasStarted = new AtomicBoolean();
  private volatile boolean isTooLate;

  ServiceRehearsal(ResultCache disk, List<String> userFlags) {
    this.disk = disk;
    this.userFlags = userFlags;
  }

  void startOnce() {
    if (!hasStarted.getAndSet(true)) {
      WarmUpThread.start(this);
    }
  }

  void cutShort() {
    isTooLate = true;
  }

  @Override
  public void run() {
    JobResult program = JobResult.executable(GpuBackend.idleProgram(), "");
    boolean isWatched = userFlags.contains(CompileService.PROSPECTS_FLAG);
    var service =
        new CompileService(
            "rehearsal",
            new Scratch(disk, new ConcurrentHashMap<>()),
            task -> new Product(program, Map.of(), /* repeatable= */ true),
            userFlags,
            isWatched);
    var build = new StandInBuild(service);
    var run = new StandInRun(service.origins(), program);
    for (int round = 0; round < ROUNDS && !isTooLate; round++) {
      build.play();
      if (isWatched) {
        run.play();
      }
    }
  }
}
