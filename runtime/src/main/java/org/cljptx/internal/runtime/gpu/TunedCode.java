package org.cljptx.internal.runtime.gpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchSite.Jit;
import org.cljptx.internal.runtime.variants.LaunchSite.Outcome;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceException;

/** A loaded program whose kernels may have variants. */
final class TunedCode implements Backend.Code {
  private final PtxProgram program;
  private final BiFunction<PtxProgram, Jit, GpuCode> loader;
  private final Tuning tuning;
  private final ProgramTuner tuner;
  private final GpuCode general;
  private final Map<String, TunedKernel> kernels = new HashMap<>();
  private final List<GpuCode> variants = new ArrayList<>();
  private boolean closed;

  TunedCode(
      PtxProgram program,
      Map<String, Prospects> prospects,
      VariantSource source,
      BiFunction<PtxProgram, Jit, GpuCode> loader,
      Tuning tuning) {
    this.program = program;
    this.loader = loader;
    this.tuning = tuning;
    this.general = loader.apply(program, Jit.IN_PLACE);
    this.tuner = tuning.newTuner(source);
    for (KernelDescription kernel : program.kernels()) {
      Prospects its = prospects.get(kernel.name());
      if (its != null) {
        var layout = new LaunchLayout(LaunchLayout.slotsOf(kernel.parameters()), its);
        kernels.put(kernel.name(), new TunedKernel(this, kernel, layout, tuner, tuning));
      }
    }
  }

  /** Loads the variants of earlier runs. */
  TunedCode started() {
    tuning.window.openFor(List.of(tuner));
    return this;
  }

  @Override
  public Backend.Entry entry(KernelDescription kernel) {
    GpuKernel entry = general.entry(kernel);
    TunedKernel tuned = kernels.get(kernel.name());
    return tuned == null ? entry : new TunedKernel.Entry(entry, tuned);
  }

  /**
   * Loads a variant, which stays as long as the program does.
   *
   * @param accepts takes the general kernel and the variant, and tells whether it has kept that
   */
  Outcome loadVariant(
      KernelDescription kernel, String ptx, Jit jit, BiPredicate<GpuKernel, GpuKernel> accepts) {
    if (isClosed()) {
      return Outcome.GONE;
    }
    try {
      GpuCode code =
          loader.apply(
              new PtxProgram(ptx, program.abi(), program.architecture(), List.of(kernel)), jit);
      synchronized (this) {
        if (closed) {
          code.close();
          return Outcome.GONE;
        }
        variants.add(code);
        boolean kept = accepts.test(general.entry(kernel), code.entry(kernel));
        return kept ? Outcome.DONE : Outcome.REJECTED;
      }
    } catch (DeviceException refused) {
      return Outcome.REJECTED;
    }
  }

  boolean mayLoad() {
    return tuning.window.isOpen() || isClosed();
  }

  private synchronized boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void close() {
    closed = true;
    tuning.end(tuner);
    variants.forEach(GpuCode::close);
    general.close();
  }
}
