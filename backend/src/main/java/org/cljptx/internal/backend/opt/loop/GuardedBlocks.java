package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps the branch around a costly block in a loop, as in {@code if (d >= 0) t = nearer(sqrt(d))}.
 *
 * <p>LLVM flattens the inner condition to a select, and ptxas then predicates the whole straight
 * block, so that warps in which no work-item needs it pay for it too. Making the select a branch
 * again prevents that.
 */
public final class GuardedBlocks {
  private static final Pattern COSTLY =
      Pattern.compile("llvm\\.nvvm\\.(r?sqrt\\.approx\\.f|div\\.full)");

  private GuardedBlocks() {}

  public static void keepBranches(IrFunction function, IrBuilder builder) {
    for (Loop loop : LoopFinder.findInnermost(function)) {
      for (BasicBlock guard : loop.blocks()) {
        List<BasicBlock> targets = guard.successors();
        for (BasicBlock block : targets) {
          List<BasicBlock> next = block.successors();
          if (next.size() == 1
              && !next.contains(block)
              && targets.containsAll(next)
              && isCostly(block)) {
            unflatten(block, next.get(0), builder);
          }
        }
      }
    }
  }

  private static boolean isCostly(BasicBlock block) {
    return block.instructions().stream()
        .anyMatch(
            instruction ->
                instruction instanceof Call call && COSTLY.matcher(call.callee().name()).matches());
  }

  private static void unflatten(BasicBlock block, BasicBlock join, IrBuilder builder) {
    Predicate<Value> isChoice =
        value ->
            value instanceof Instruction select
                && select.opcode() == Opcode.SELECT
                && select.block().equals(block)
                && select.operand(0).type().isInteger();
    Optional<Value> choice =
        join.phis().stream().map(phi -> phi.incomingValue(block)).filter(isChoice).findFirst();
    if (choice.isEmpty()) {
      return;
    }
    Value condition = choice.get().operand(0);
    BasicBlock otherwise = block.function().appendBlock("");
    otherwise.moveAfter(block);
    for (Phi phi : join.phis()) {
      Value value = phi.incomingValue(block);
      boolean chosen = isChoice.test(value) && value.operand(0).equals(condition);
      phi.setIncomingValue(block, chosen ? value.operand(1) : value);
      phi.addIncoming(chosen ? value.operand(2) : value, otherwise);
    }
    Instruction jump = requireNonNull(block.terminator());
    builder.positionBefore(jump);
    // A select may have an undefined condition, but a branch may not.
    builder.branch(builder.freeze(condition), join, otherwise);
    jump.moveToEndOf(otherwise);
  }
}
