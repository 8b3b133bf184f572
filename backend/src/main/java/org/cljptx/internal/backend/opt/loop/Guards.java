package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The branches by which an iteration reaches a block, where they can be evaluated for later
 * iterations.
 *
 * @param conditions the outermost first
 * @param start the last block before them, which every iteration runs
 */
record Guards(List<StayCondition> conditions, BasicBlock start) {
  /** Whether a loop ends only at its back edge, by a test that can be evaluated ahead. */
  static boolean isCounted(Loop loop) {
    return loop.exitTest() != null
        && StayCondition.atEndOf(loop).isPredictable()
        && loop.blocks().stream().filter(loop::exitsFrom).allMatch(loop.backEdge().block()::equals);
  }

  static Optional<Guards> of(BasicBlock block, Loop loop, Dominators dominators) {
    return of(block, block.predecessors(), loop, dominators);
  }

  static Optional<Guards> ofInner(Loop inner, Loop loop, Dominators dominators) {
    return of(inner.header(), List.of(inner.preheader()), loop, dominators);
  }

  private static Optional<Guards> of(
      BasicBlock target, List<BasicBlock> sources, Loop loop, Dominators dominators) {
    if (loop.alwaysRuns(target, dominators)) {
      return Optional.of(new Guards(List.of(), target));
    }
    if (sources.size() != 1) {
      return Optional.empty();
    }
    BasicBlock source = sources.get(0);
    Instruction branch = requireNonNull(source.terminator());
    if (branch.opcode() != Opcode.BR) {
      return Optional.empty();
    }
    if (branch.operandCount() == 1) {
      return of(source, loop, dominators);
    }
    var guard =
        new StayCondition(loop, branch.operand(0), source.successors().get(0).equals(target));
    return guard.isPredictable()
        ? of(source, loop, dominators).map(outer -> outer.and(guard))
        : Optional.empty();
  }

  private Guards and(StayCondition inner) {
    return new Guards(Stream.concat(conditions.stream(), Stream.of(inner)).toList(), start);
  }

  /** Whether they hold wherever the others do. */
  boolean followFrom(Guards others) {
    return others.conditions.containsAll(conditions);
  }

  /** Whether an iteration reaches the block, given whether it runs at all. */
  Value holdIn(int iteration, Value runs, Iterations iterations, IrBuilder builder) {
    Value all = runs;
    for (StayCondition condition : conditions) {
      all = StayCondition.both(all, condition.holdsIn(iteration, iterations, builder), builder);
    }
    return all;
  }
}
