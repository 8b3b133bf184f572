package org.cljptx.internal.runtime.gpu;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.internal.runtime.variants.LoadWindow;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.internal.runtime.variants.Workshop;

/** The work on variants for one GPU. It ends with the device, or else with the JVM. */
final class Tuning implements Executor, Resource {
  private final Workshop workshop = new Workshop();
  final LoadWindow window = new LoadWindow(workshop);
  private final Set<ProgramTuner> tuners = ConcurrentHashMap.newKeySet();
  private final Thread atExit = new Thread(this::finish, "clj-ptx variants at exit");
  private CompletableFuture<?> lastTask = CompletableFuture.completedFuture(null);

  Tuning() {
    try {
      Runtime.getRuntime().addShutdownHook(atExit);
    } catch (IllegalStateException shuttingDown) {
      workshop.close();
    }
  }

  ProgramTuner newTuner(VariantSource source) {
    var tuner = new ProgramTuner(source, workshop);
    tuners.add(tuner);
    return tuner;
  }

  /** Ends a tuner, after the samples that have been reported. */
  void end(ProgramTuner tuner) {
    execute(
        () -> {
          tuner.end();
          tuners.remove(tuner);
        });
  }

  /** Runs tasks on another thread, in order. */
  @Override
  public synchronized void execute(Runnable task) {
    lastTask = CompletableFuture.runAsync(task, workshop.clerk());
  }

  private synchronized CompletableFuture<?> lastTask() {
    return lastTask;
  }

  private void finish() {
    tuners.forEach(this::end);
    workshop.await(List.of(lastTask()));
    workshop.finish();
    workshop.close(); // Neither LLVM nor the driver survives the end of the process in mid-call.
  }

  @Override
  public void close() {
    finish();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException shuttingDown) {
      // It runs too, and finds nothing left to do.
    }
  }
}
