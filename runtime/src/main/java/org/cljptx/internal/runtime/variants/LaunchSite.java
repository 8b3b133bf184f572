package org.cljptx.internal.runtime.variants;

import org.cljptx.internal.program.Variant;

/** What launches one kernel on one GPU. It tells a {@link KernelTuner} of each {@link Sample}. */
public interface LaunchSite {
  /** What came of loading a variant. */
  enum Outcome {
    DONE,
    REJECTED,
    /** The program has been released. */
    GONE
  }

  /** Whether a variant could be loaded now without delaying a launch, or has no more use. */
  boolean mayLoad();

  /** Waits for the driver's JIT. */
  Outcome load(int caseId, int contender, Variant variant, String ptx);

  /** Does not wait. A choice names only contenders that are loaded. */
  void apply(Choice choice);
}
