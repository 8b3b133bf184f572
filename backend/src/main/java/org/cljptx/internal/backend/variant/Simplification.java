package org.cljptx.internal.backend.variant;

import java.util.List;
import org.cljptx.internal.backend.analysis.TripCounts;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.opt.loop.FullUnrolling;
import org.cljptx.internal.backend.pass.LlvmPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;

/** Optimises a variant's pinned code with what is now known, until no operation folds. */
final class Simplification {
  private static final int MOST_ROUNDS = 4;

  /** The instructions to which a loop may grow, if it was not to be unrolled further. */
  private static final int UNROLLED_SIZE = 700;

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

  /** The hints that keep an unrolled loop from being unrolled again would also forbid this. */
  private boolean unroll(IrFunction function) {
    if (context.options().optimizationLevel() < 2) {
      return false;
    }
    context.dropAnalyses(function);
    for (Loop loop : context.analyses(function).loops()) {
      if (loop.hasUnrollHint() && isShort(loop)) {
        loop.backEdge().setMetadata("llvm.loop", null);
      }
    }
    return new FullUnrolling().run(function, context);
  }

  private boolean isShort(Loop loop) {
    int mostTrips = UNROLLED_SIZE / loop.instructions().size();
    return TripCounts.of(loop, mostTrips, context.builder()).isPresent();
  }
}
