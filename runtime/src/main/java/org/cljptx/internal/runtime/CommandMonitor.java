package org.cljptx.internal.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/** What passes between a running command and the holder of its task. Any thread may use it. */
public final class CommandMonitor {
  private final CompletableFuture<Boolean> interruption = new CompletableFuture<>();
  private final boolean isWatched;
  private volatile List<Fault> faults = List.of();
  private volatile @Nullable Precedence precedence;

  public CommandMonitor(boolean isWatched) {
    this.isWatched = isWatched;
  }

  /** Whether anything may ask for the command's end once later commands have been queued. */
  public boolean isWatched() {
    return isWatched;
  }

  public void interrupt() {
    interruption.complete(true);
  }

  /** Completes when a launch is asked to stop. */
  public CompletableFuture<Boolean> interruption() {
    return interruption;
  }

  /** Reports what checks have found. An error among it fails the command. */
  public synchronized void addFaults(List<Fault> found) {
    List<Fault> all = new ArrayList<>(faults);
    all.addAll(found);
    faults = List.copyOf(all);
  }

  public List<Fault> faults() {
    return faults;
  }

  public void setPrecedence(Precedence precedence) {
    this.precedence = precedence;
  }

  /** Known from the command's start, on a device that {@linkplain Backend#checksOrder asks}. */
  public @Nullable Precedence precedence() {
    return precedence;
  }
}
