package org.cljptx.internal.cpu.check.unset;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.cpu.lower.HostLowering;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.jspecify.annotations.Nullable;

/** Decides how closely values are followed through each function. */
final class Roles {
  enum Role {
    /** Code with lines, where every use is reported. */
    PROGRAM,
    /**
     * Code without lines, which branches on lanes that the program may never use. There a decision
     * by an unset value is no fault, but makes unset all that the call then stores or returns.
     */
    LIBRARY,
    /**
     * Code that needs no shadows: a kernel's entry, or a library formula, whose result is unset in
     * the lanes in which an argument is.
     */
    OPAQUE
  }

  private static final Set<Opcode> FLOATING_POINT =
      Set.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL, Opcode.FDIV, Opcode.FCMP);

  private final Map<IrFunction, Role> roles = new HashMap<>();

  /** Library functions that reach no memory but their own, constants and their arguments'. */
  private final Set<IrFunction> contained = new HashSet<>();

  Roles(IrModule module) {
    for (IrFunction function : new CallGraph(module).bottomUp()) {
      if (!function.isDeclaration()) {
        roles.put(function, classify(function));
      }
    }
  }

  Role of(IrFunction function) {
    return roles.getOrDefault(function, Role.OPAQUE);
  }

  /** The callee, if shadows go into it. */
  @Nullable IrFunction followed(Call call) {
    return call.callee() instanceof IrFunction callee && of(callee) != Role.OPAQUE ? callee : null;
  }

  private Role classify(IrFunction function) {
    if (function.subprogram() != null) {
      return Role.PROGRAM;
    } else if (HostLowering.isEntry(function)) {
      return Role.OPAQUE;
    }
    List<Instruction> code = function.instructions();
    if (code.stream().anyMatch(this::reachesOut)) {
      return Role.LIBRARY;
    }
    contained.add(function);
    IrType type = function.valueType();
    boolean isFormula =
        isNumeric(type.returnType())
            && type.parameterTypes().stream().allMatch(Roles::isNumeric)
            && code.stream().map(Instruction::opcode).anyMatch(FLOATING_POINT::contains);
    // Straight code on vectors may move lanes, and is cheap to follow.
    boolean movesLanes = type.returnType().isVector() && function.blocks().size() == 1;
    return isFormula && !movesLanes ? Role.OPAQUE : Role.LIBRARY;
  }

  private boolean reachesOut(Instruction instruction) {
    return switch (instruction.opcode()) {
      case INT_TO_PTR, ATOMIC_RMW, CMPXCHG -> true;
      case LOAD, STORE ->
          instruction.address().type().isPointer(Space.GLOBAL.number())
              || instruction.address().type().isPointer(Space.LOCAL.number());
      case CALL ->
          !(((Call) instruction).callee() instanceof IrFunction callee
              && (callee.isIntrinsic() || contained.contains(callee)));
      default -> false;
    };
  }

  private static boolean isNumeric(IrType type) {
    return type.scalar().isInteger() || type.scalar().isFloatingPoint();
  }
}
