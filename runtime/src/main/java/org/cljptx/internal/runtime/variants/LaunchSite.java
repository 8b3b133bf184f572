package org.cljptx.internal.runtime.variants;

import org.cljptx.internal.program.Variant;

/** What launches one kernel on one GPU. It tells a {@link KernelTuner} of each {@link Sample}. */
public interface LaunchSite {
  /** What came of loading a variant. */
  enum Outcome {
    DONE,
    REJECTED,
    /** The program has been released. */
    GONE,
    /** The driver cannot compile it aside at present. */
    LATER
  }

  /** How the driver's JIT is to run. */
  enum Jit {
    /** It holds up the launches of the context. */
    IN_PLACE,
    /** Launches go on meanwhile, but it takes longer. */
    ASIDE
  }

  /** Whether the JIT could run in place now without delaying a launch, or has no more use. */
  boolean mayLoad();

  /** Waits for the driver's JIT. */
  Outcome load(int caseId, int contender, Variant variant, String ptx, Jit jit);

  /** Does not wait. A choice names only contenders that are loaded. */
  void apply(Choice choice);
}
