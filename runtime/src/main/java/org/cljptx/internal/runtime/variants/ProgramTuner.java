package org.cljptx.internal.runtime.variants;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The tuners of one program on one GPU, which carry on where its last run stopped. */
public final class ProgramTuner {
  private final VariantSource source;
  private final Workshop workshop;
  private final List<KernelTuner> kernels = new ArrayList<>();
  private boolean ended;

  public ProgramTuner(VariantSource source, Workshop workshop) {
    this.source = source;
    this.workshop = workshop;
  }

  /** Each run must add the same kernels in the same order, before it starts. */
  public KernelTuner add(LaunchLayout layout, LaunchSite site) {
    var tuner = new KernelTuner(layout, site, source, workshop, this::rememberIfEnded);
    kernels.add(tuner);
    return tuner;
  }

  /** Begins to load the variants of earlier runs. */
  List<CompletableFuture<?>> start() {
    byte[] profile = source.recall();
    if (profile.length == 0) {
      return List.of();
    }
    var in = new DataInputStream(new ByteArrayInputStream(profile));
    List<CompletableFuture<?>> wanted = new ArrayList<>();
    long cutoff = 0;
    try {
      cutoff = in.readLong();
      for (KernelTuner kernel : kernels) {
        kernel.read(in);
      }
    } catch (IOException | IllegalArgumentException doesNotFit) {
      // The other kernels start afresh.
    }
    for (KernelTuner kernel : kernels) {
      wanted.addAll(kernel.start(cutoff));
    }
    return wanted;
  }

  /** Remembers what was learnt, as the program has been released. */
  public synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    kernels.forEach(KernelTuner::end);
    rememberIfEnded();
  }

  /**
   * The compiler may refuse a variant after the end, which the next run should not ask for again.
   */
  private synchronized void rememberIfEnded() {
    if (!ended || kernels.stream().noneMatch(KernelTuner::isWorthRemembering)) {
      return;
    }
    var profile = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(profile)) {
      out.writeLong(workshop.shortlist.cutoff());
      for (KernelTuner kernel : kernels) {
        kernel.write(out);
      }
    } catch (IOException e) {
      throw new AssertionError("it writes to memory", e);
    }
    source.remember(profile.toByteArray());
  }

  public List<Standing> standings() {
    List<Standing> standings = new ArrayList<>();
    kernels.forEach(kernel -> standings.addAll(kernel.standings()));
    return standings;
  }
}
