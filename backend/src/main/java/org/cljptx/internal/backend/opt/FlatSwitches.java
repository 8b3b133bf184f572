package org.cljptx.internal.backend.opt;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.analysis.LikelyDivergence;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Turns a {@code switch} between a few cheap values into selects, if work-items may disagree on the
 * case. A warp would run those cases one after another anyway, with a jump for each.
 */
public final class FlatSwitches implements FunctionPass {
  /** The most instructions that a flattened switch may take, its selects included. */
  private static final int LARGEST = 24;

  @Override
  public boolean run(IrFunction function, PassContext context) {

    List<Instruction> switches =
        function.blocks().stream()
            .map(block -> requireNonNull(block.terminator()))
            .filter(last -> last.opcode() == Opcode.SWITCH)
            .toList();
    if (switches.isEmpty()) {
      return false;
    }
    LikelyDivergence divergence = context.analyses(function).likelyDivergence();
    boolean changed = false;
    for (Instruction dispatch : switches) {
      changed |=
          divergence.isDivergent(dispatch) && new Switch(dispatch).flatten(context.builder());
    }
    return changed;
  }

  private static List<Instruction> body(BasicBlock block) {
    List<Instruction> instructions = block.instructions();
    return instructions.subList(0, instructions.size() - 1);
  }

  /** One switch, which flattening leaves with unreachable cases. */
  private static final class Switch {

    private final Instruction dispatch;
    private final BasicBlock start;

    /** The targets that can be reached, in the order of the cases. */
    private final List<BasicBlock> targets;

    Switch(Instruction dispatch) {
      this.dispatch = dispatch;
      this.start = dispatch.block();
      this.targets =
          start.successors().stream()
              .filter(target -> requireNonNull(target.first()).opcode() != Opcode.UNREACHABLE)
              .distinct()
              .toList();
    }

    private boolean flatten(IrBuilder builder) {
      List<BasicBlock> joins =
          targets.stream()
              .map(target -> isCheapArm(target) ? target.successors().get(0) : target)
              .distinct()
              .toList();
      if (joins.size() != 1 || targets.size() < 2) {
        return false;
      }
      BasicBlock join = joins.get(0);
      List<Instruction> work = new ArrayList<>();
      targets.stream().filter(arm -> !arm.equals(join)).forEach(arm -> work.addAll(body(arm)));
      int cases = start.successors().size() - 1;
      if (work.size() + cases * (1 + join.phis().size()) > LARGEST) {
        return false;
      }
      work.forEach(instruction -> instruction.moveBefore(dispatch));
      builder.positionBefore(dispatch);
      for (Phi phi : join.phis()) {
        Value chosen = choose(phi, builder);
        targets.forEach(
            target -> phi.setIncomingValue(target.equals(join) ? start : target, chosen));
      }
      // Every way now gives the same values, and LLVM folds a switch on a constant.
      dispatch.setOperand(0, dispatch.caseValue(lastReachableCase()));
      return true;
    }

    private Value choose(Phi phi, IrBuilder builder) {
      List<BasicBlock> successors = start.successors();
      Value chosen = valueThrough(targets.get(0), phi);
      for (int i = 1; i < successors.size(); i++) {
        BasicBlock target = successors.get(i);
        if (targets.indexOf(target) > 0) {
          Value matches =
              builder.compare(IntPredicate.EQ, dispatch.operand(0), dispatch.caseValue(i));
          chosen = builder.select(matches, valueThrough(target, phi), chosen);
        }
      }
      return chosen;
    }

    private Value valueThrough(BasicBlock target, Phi phi) {
      return phi.incomingValue(target.equals(phi.block()) ? start : target);
    }

    private int lastReachableCase() {
      return start.successors().lastIndexOf(targets.get(targets.size() - 1));
    }

    /** Whether only this switch leads to a block, whose work is harmless in any other case. */
    private boolean isCheapArm(BasicBlock block) {
      return block.successors().size() == 1
          && block.predecessors().stream().allMatch(start::equals)
          && body(block).stream().allMatch(Effects::isCheapArithmetic);
    }
  }
}
