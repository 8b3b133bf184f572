package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Phi;

/**
 * Gives every cycle a single entry. Where a {@code goto} or a {@code case} leads into a loop, ptxas
 * 13 may keep the counter in a register that the whole warp shares, although lanes that came in at
 * different places run apart.
 */
@Workaround(
    pass = "loop-entries",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/optimizer/loop-entries.cl")
public final class LoopEntries implements ModulePass {
  /** The last pass handles only branches, and only those whose two targets differ. */
  private static final String PIPELINE = "lower-switch,break-crit-edges,fix-irreducible";

  /** Runs after all passes that simplify control flow, as they would bring the entries back. */
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      if (LoopFinder.isIrreducible(function)) {
        context.llvm().run(function, PIPELINE);
        keepHeaders(function, context.builder());
      }
    }
  }

  /**
   * A new header only branches. The back end would copy it into the blocks before it, and so bring
   * the entries back.
   */
  private static void keepHeaders(IrFunction function, IrBuilder builder) {
    for (BasicBlock block : function.blocks()) {
      if (block.predecessors().size() > 1
          && block.successors().size() > 1
          && requireNonNull(block.terminator()).operand(0) instanceof Phi choice
          && choice.block().equals(block)) {
        builder.positionBefore(requireNonNull(block.terminator()));
        PseudoOp.meetingPoint(function.module(), builder);
      }
    }
  }
}
