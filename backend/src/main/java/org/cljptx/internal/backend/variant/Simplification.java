package org.cljptx.internal.backend.variant;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.TripCounts;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.opt.loop.FullUnrolling;
import org.cljptx.internal.backend.pass.LlvmPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;

/** Optimises a variant's pinned code with what is now known, until no operation folds. */
final class Simplification {
  private static final int MOST_ROUNDS = 5;

  /** The instructions to which an inner loop may grow by unrolling. */
  private static final int UNROLLED_SIZE = 1_000;

  private static final String PIPELINE =
      String.join(
          ",",
          "sccp,instsimplify,simplifycfg,correlated-propagation",
          LlvmPass.COMBINE,
          "simplifycfg,sroa,early-cse<memssa>,loop-mssa(licm),loop(indvars,loop-deletion)",
          "gvn,dse,correlated-propagation,adce,infer-alignment",
          LlvmPass.COMBINE,
          "simplifycfg",
          LlvmPass.CANONICAL_LOOPS);

  private final Pins pins;
  private final PassContext context;

  Simplification(Pins pins, PassContext context) {
    this.pins = pins;
    this.context = context;
  }

  void run(IrFunction function) {
    boolean again = true;
    for (int round = 0; again && round < MOST_ROUNDS; round++) {
      pins.fold();
      context.llvm().run(function, PIPELINE);
      again = pins.fold();
      again |= foldVotes(function);
      again |= unroll(function);
    }
    context.llvm().run(function, "instsimplify,simplifycfg,dce");
  }

  /** A vote on a constant is that constant. */
  private static boolean foldVotes(IrFunction function) {
    List<Instruction> votes =
        function.instructions().stream()
            .filter(
                each -> PseudoOp.ALL_ACTIVE_LANES.isCalledBy(each) && each.operand(0).isConstant())
            .toList();
    votes.forEach(vote -> vote.replaceWith(vote.operand(0)));
    return !votes.isEmpty();
  }

  private boolean unroll(IrFunction function) {
    if (context.options().optimizationLevel() < 2) {
      return false;
    }
    context.dropAnalyses(function);
    FunctionAnalyses analyses = context.analyses(function);
    List<Loop> unrolled =
        analyses.innermostLoops().stream()
            .filter(loop -> isShort(loop, analyses.dominators()))
            .toList();
    for (Loop loop : unrolled) {
      // A loop that was unrolled in part has a hint that forbids more.
      loop.backEdge().setMetadata("llvm.loop", null);
      loop.requestFullUnrolling();
    }
    if (!unrolled.isEmpty()) {
      context.llvm().run(function, "loop(loop-unroll-full)");
      return true;
    }
    return new FullUnrolling().run(function, context);
  }

  /**
   * Loops with barriers often leave in the middle, where LLVM cannot rotate the test to the end.
   */
  private boolean isShort(Loop loop, Dominators dominators) {
    int mostTrips = UNROLLED_SIZE / loop.instructions().size();
    for (BasicBlock block : loop.blocks()) {
      Instruction branch = requireNonNull(block.terminator());
      if (branch.opcode() == Opcode.BR
          && loop.exitsFrom(block)
          && loop.alwaysRuns(block, dominators)) {
        boolean leavesWhen = !loop.blocks().contains(block.successors().get(0));
        if (TripCounts.until(loop, branch.operand(0), leavesWhen, mostTrips, context.builder())
            .isPresent()) {
          return true;
        }
      }
    }
    return false;
  }
}
