package org.cljptx.internal.backend.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Proves values equal in all work-items of a warp that compute them together. A value diverges if
 * it comes from a source that may differ, if an operand diverges, or through control flow:
 *
 * <pre>{@code
 * if (id < 4) x = 1; else x = 2;  // x diverges where the two paths join
 * for (i = 0; i < id; i++) {}     // i is uniform in the loop, and diverges after it
 * }</pre>
 *
 * <p>Lanes that a branch parts are taken to meet again at its immediate post-dominator, and the
 * program to have no data race.
 */
public final class Uniformity {
  private final Set<Value> divergent = new HashSet<>();
  private final Deque<Value> pending = new ArrayDeque<>();
  private final Map<BasicBlock, List<BasicBlock>> successors = new HashMap<>();

  Uniformity(IrFunction function) {
    function.blocks().forEach(block -> successors.put(block, block.successors()));
    if (!Kernels.isKernel(function)) {
      function.parameters().forEach(this::mark);
    }
    function.instructions().stream().filter(Uniformity::isSource).forEach(this::mark);
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      value.users().forEach(this::mark);
      if (value.opcode() == Opcode.BR || value.opcode() == Opcode.SWITCH) {
        var branch = new DivergentBranch(((Instruction) value).block(), successors);
        branch.joins().forEach(join -> join.phis().forEach(this::mark));
        branch.usersOfDifferentIterations().forEach(this::mark);
      }
    }
  }

  /** For a branch: whether all lanes that reach it together go the same way. */
  public boolean isUniform(Value value) {
    return !divergent.contains(value);
  }

  /** Whether an instruction may give different results for the same operands. */
  private static boolean isSource(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ALLOCA, ATOMIC_RMW, CMPXCHG -> true;
      case LOAD -> !Effects.isPlainAccess(instruction) || mayBePrivate(instruction.address());
      case CALL -> !isUniformCall((Call) instruction);
      default -> false;
    };
  }

  private static boolean mayBePrivate(Value address) {
    return address.type().isPointer(AddressSpace.GENERIC)
        || address.type().isPointer(AddressSpace.PRIVATE);
  }

  /** Intrinsics that take no operand read some state, such as a special register. */
  private static boolean isUniformCall(Call call) {
    return SpecialRegister.calledBy(call).isUniform()
        || (call.callee() instanceof IrFunction callee
            && callee.isIntrinsic()
            && callee.parameterCount() > 0
            && Effects.isPure(call));
  }

  private void mark(Value value) {
    if (divergent.add(value)) {
      pending.add(value);
    }
  }
}
