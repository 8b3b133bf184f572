package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.BasicBlock;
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
public final class GuardedBlocks implements FunctionPass {
  private static final Set<NvvmIntrinsic> COSTLY =
      EnumSet.of(NvvmIntrinsic.SQRT_APPROX_F, NvvmIntrinsic.RSQRT_APPROX_F, NvvmIntrinsic.DIV_FULL);

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Loop loop : context.analyses(function).innermostLoops()) {
      for (BasicBlock guard : loop.blocks()) {
        List<BasicBlock> targets = guard.successors();
        for (BasicBlock block : targets) {
          List<BasicBlock> next = block.successors();
          if (next.size() == 1
              && !next.contains(block)
              && targets.containsAll(next)
              && isCostly(block)) {
            changed |= unflatten(block, next.get(0), context.builder());
          }
        }
      }
    }
    return changed;
  }

  private static boolean isCostly(BasicBlock block) {
    return block.instructions().stream().map(NvvmIntrinsic::calledBy).anyMatch(COSTLY::contains);
  }

  private static boolean unflatten(BasicBlock block, BasicBlock join, IrBuilder builder) {
    Predicate<Value> isChoice =
        value ->
            value instanceof Instruction select
                && select.opcode() == Opcode.SELECT
                && select.block().equals(block)
                && select.operand(0).type().isInteger();
    Optional<Value> choice =
        join.phis().stream().map(phi -> phi.incomingValue(block)).filter(isChoice).findFirst();
    if (choice.isEmpty()) {
      return false;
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
    return true;
  }
}
