package org.cljptx.internal.backend.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Finds the values that are computed from a work-item's id, and so most likely differ within a
 * warp. It follows data alone, and may guide choices of speed; {@link Uniformity} gives proofs.
 */
public final class LikelyDivergence {

  private final Set<Value> divergent = new HashSet<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  /** Takes the parameters of functions that none of these calls to be uniform. */
  public LikelyDivergence(List<IrFunction> functions) {
    for (IrFunction function : functions) {
      for (Instruction instruction : function.instructions()) {
        if (SpecialRegister.calledBy(instruction).identifiesLane()) {
          mark(instruction);
        }
      }
    }
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      value.users().forEach(user -> spread(value, user));
    }
  }

  public boolean isDivergent(Value value) {
    return divergent.contains(value);
  }

  private void spread(Value value, Value user) {
    if (user.opcode() == Opcode.STORE) {
      Value base = Effects.baseOf(((Instruction) user).address());
      if (base.opcode() == Opcode.ALLOCA) {
        mark(base);
      }
      return;
    }
    if (user instanceof Call call
        && call.callee() instanceof IrFunction callee
        && !callee.isDeclaration()) {
      for (int i = 0; i < callee.parameterCount(); i++) {
        if (call.operand(i).equals(value)) {
          mark(callee.parameter(i));
        }
      }
    }
    mark(user);
  }

  private void mark(Value value) {
    if (divergent.add(value)) {
      pending.add(value);
    }
  }
}
