package org.cljptx.internal.backend.workaround;

import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;

/**
 * Gives every cycle a single entry. Where a {@code goto} or a {@code case} leads into a loop, ptxas
 * 13 may keep the counter in a register that the whole warp shares, although lanes that came in at
 * different places run apart.
 */
public final class LoopEntries {
  /** The last pass handles only branches, and only those whose two targets differ. */
  private static final String PIPELINE = "lower-switch,break-crit-edges,fix-irreducible";

  private LoopEntries() {}

  /** Runs after all passes that simplify control flow, as they would bring the entries back. */
  public static void unify(IrModule module, Passes passes) {
    for (IrFunction function : module.definedFunctions()) {
      if (LoopFinder.isIrreducible(function)) {
        passes.run(function, PIPELINE);
      }
    }
  }
}
