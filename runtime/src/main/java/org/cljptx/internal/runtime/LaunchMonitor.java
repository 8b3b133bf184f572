package org.cljptx.internal.runtime;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.cljptx.runtime.Fault;

/** What passes between a running launch and the holder of its event. Any thread may use it. */
public final class LaunchMonitor {
  private final CompletableFuture<Boolean> interruption = new CompletableFuture<>();
  private volatile List<Fault> faults = List.of();

  public void interrupt() {
    interruption.complete(true);
  }

  /** Completes when the launch is asked to stop. */
  public CompletableFuture<Boolean> interruption() {
    return interruption;
  }

  public void setFaults(List<Fault> faults) {
    this.faults = List.copyOf(faults);
  }

  public List<Fault> faults() {
    return faults;
  }
}
