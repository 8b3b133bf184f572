package org.cljptx.internal.backend.opt.loop;

import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.LlvmPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrFunction;

/** Has LLVM unroll the loops that {@link UnrollPlanner} chooses, one level of a nest at a time. */
public final class FullUnrolling implements FunctionPass {
  /** The depth of the loop nests that can be unrolled completely. */
  private static final int MOST_ROUNDS = 6;

  private static final String UNROLL_MARKED =
      "loop(loop-unroll-full),sroa,early-cse<memssa>,"
          + LlvmPass.COMBINE
          + ",simplifycfg,"
          + LlvmPass.CANONICAL_LOOPS;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    var planner = new UnrollPlanner(function, context.builder());
    int rounds = 0;
    while (rounds < MOST_ROUNDS && planner.plan(context.analyses(function).loops())) {
      context.llvm().run(function, UNROLL_MARKED);
      context.dropAnalyses(function);
      rounds++;
    }
    return rounds > 0;
  }
}
