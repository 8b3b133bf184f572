package org.cljptx.internal.backend.opt;

import java.util.List;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.analysis.KnownAlignment;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Makes one store of two that end the arms of a branch and have the same address, as in {@code if
 * (i < n) tile[j] = a[i]; else tile[j] = 0;}. With the store in its arm, each such load is waited
 * for before the next is issued. LLVM tries this only after unrolling, when the two addresses no
 * longer look alike.
 */
public final class StoreSinking implements FunctionPass {
  private static final int DEEPEST_ADDRESS = 8;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (BasicBlock join : function.blocks()) {
      List<BasicBlock> arms = join.predecessors();
      if (arms.size() == 2
          && arms.stream().allMatch(arm -> arm.successors().size() == 1 && finalStore(arm) != null)
          && !closesLoop(join, arms, context.analyses(function).dominators())) {
        while (sink(arms.get(0), arms.get(1), join, context.builder())) {
          changed = true;
        }
      }
    }
    return changed;
  }

  private static boolean closesLoop(BasicBlock join, List<BasicBlock> arms, Dominators dominators) {
    return arms.stream()
        .anyMatch(arm -> !dominators.isReachable(arm) || dominators.dominates(join, arm));
  }

  private static boolean sink(
      BasicBlock left, BasicBlock right, BasicBlock join, IrBuilder builder) {
    Instruction first = finalStore(left);
    Instruction second = finalStore(right);
    if (first == null
        || second == null
        || !first.accessType().equals(second.accessType())
        || !areAlike(first.address(), second.address(), 0)) {
      return false;
    }
    builder.positionAtStart(join);
    Phi value = builder.phi(first.accessType());
    value.addIncoming(first.operand(0), left);
    value.addIncoming(second.operand(0), right);
    builder.positionBefore(join.instructions().get(join.phis().size()));
    Value address = recompute(first.address(), second.address(), builder);
    builder
        .store(value, address, Math.min(first.alignment(), second.alignment()))
        .setDebugLocation(first.debugLocation());
    first.erase();
    second.erase();
    return true;
  }

  /** The store to global or local memory that only arithmetic follows. */
  private static @Nullable Instruction finalStore(BasicBlock arm) {
    List<Instruction> instructions = arm.instructions();
    for (int i = instructions.size() - 2; i >= 0; i--) {
      Instruction last = instructions.get(i);
      if (!Effects.isCheapArithmetic(last)) {
        return last.opcode() == Opcode.STORE
                && Effects.isPlainAccess(last)
                && KnownAlignment.isBufferAddress(last.address())
            ? last
            : null;
      }
    }
    return null;
  }

  /** Whether the same operations make both, from values that precede the branch. */
  private static boolean areAlike(Value first, Value second, int depth) {
    if (first.equals(second)) {
      return true;
    }
    return depth < DEEPEST_ADDRESS
        && first instanceof Instruction a
        && second instanceof Instruction b
        && isSameOperation(a, b)
        && IntStream.range(0, a.operandCount())
            .allMatch(i -> areAlike(a.operand(i), b.operand(i), depth + 1));
  }

  private static boolean isSameOperation(Instruction a, Instruction b) {
    if (a.opcode() != b.opcode() || !a.type().equals(b.type())) {
      return false;
    }
    return switch (a.opcode()) {
      case ADD, SUB, MUL, SHL ->
          a.hasNoSignedWrap() == b.hasNoSignedWrap()
              && a.hasNoUnsignedWrap() == b.hasNoUnsignedWrap();
      case SEXT, AND, XOR -> true;
      case ZEXT -> a.isNonNegative() == b.isNonNegative();
      case GET_ELEMENT_PTR ->
          a.operandCount() == b.operandCount()
              && a.sourceElementType().equals(b.sourceElementType())
              && a.addressFlags() == b.addressFlags();
      default -> false;
    };
  }

  private static Value recompute(Value first, Value second, IrBuilder builder) {
    if (first.equals(second)) {
      return first;
    }
    List<Value> operands =
        IntStream.range(0, first.operandCount())
            .mapToObj(i -> recompute(first.operand(i), second.operand(i), builder))
            .toList();
    Instruction copy = builder.copy((Instruction) first);
    IntStream.range(0, operands.size()).forEach(i -> copy.setOperand(i, operands.get(i)));
    return copy;
  }
}
