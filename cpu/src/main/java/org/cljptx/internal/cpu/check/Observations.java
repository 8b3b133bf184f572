package org.cljptx.internal.cpu.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** The reads by which a work-item may watch another: atomic and volatile ones. */
public final class Observations {
  private Observations() {}

  public static boolean isObservation(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ATOMIC_RMW, CMPXCHG -> true;
      case LOAD ->
          (instruction.isVolatile() || instruction.ordering() != AtomicOrdering.NOT_ATOMIC)
              && mayBeShared(instruction.address());
      default -> false;
    };
  }

  /** False if a pointer plainly leads to private or constant memory. */
  public static boolean mayBeShared(Value pointer) {
    Value origin = SupportCalls.origin(pointer);
    return origin.type().isPointer(0)
        ? !origin.isConstant() && origin.opcode() != Opcode.ALLOCA
        : !origin.type().isPointer(Space.CONSTANT.number());
  }

  /** The branches whose conditions are computed from a value, in any function. */
  public static List<Instruction> branchesOn(Value source) {
    List<Instruction> branches = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(source));
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      if (!seen.add(value)) {
        continue;
      }
      for (Value user : value.users()) {
        Instruction instruction = (Instruction) user;
        switch (instruction.opcode()) {
          case BR, SWITCH -> branches.add(instruction);
          case RET -> pending.addAll(instruction.function().calls());
          case LOAD, STORE -> {}
          default -> pending.add(instruction);
        }
        if (user instanceof Call call
            && call.callee() instanceof IrFunction callee
            && callee.subprogram() != null) {
          int index = call.arguments().indexOf(value);
          pending.add(callee.parameter(index));
        }
      }
    }
    return branches;
  }
}
