package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.lower.PseudoOp.OPAQUE_COPY;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Hides the origin of a pointer that went through an integer into another address space, as those
 * to evicted {@code __constant} data do. The back end would see through the integer when it forms
 * an address, and abort on the cast between the spaces that it then needs. And ptxas refuses an
 * access that names a variable of another space. Both let a register pass.
 */
@Workaround(
    pass = "disguised-pointers",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/impossible-casts.cl -cl-std=CL2.0")
public final class DisguisedPointers implements ModulePass {
  /** What the back end follows from an address to its base. */
  private static final Set<Opcode> TRANSPARENT =
      Set.of(Opcode.ADD, Opcode.OR, Opcode.MUL, Opcode.SHL, Opcode.PHI, Opcode.SELECT);

  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      Map<Value, Value> hiddenConstants = new HashMap<>();
      for (Instruction instruction : function.instructions()) {
        mend(instruction, hiddenConstants, context.builder());
      }
    }
  }

  private static void mend(
      Instruction instruction, Map<Value, Value> hiddenConstants, IrBuilder builder) {
    IrModule module = instruction.function().module();
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (ImpossibleCasts.isExpression(operand) && isDisguisedVariable(operand)) {
        builder.positionBefore(requireNonNull(instruction.function().entry().first()));
        instruction.setOperand(
            i,
            hiddenConstants.computeIfAbsent(
                operand, constant -> OPAQUE_COPY.apply(module, builder, constant)));
      }
    }
    if (instruction.opcode() == Opcode.INT_TO_PTR
        && instruction.operand(0).type().isInteger(Long.SIZE)
        && holdsOtherPointer(instruction.operand(0), instruction.type(), new HashSet<>())) {
      builder.positionBefore(instruction);
      instruction.setOperand(0, OPAQUE_COPY.apply(module, builder, instruction.operand(0)));
    }
  }

  private static boolean isDisguisedVariable(Value pointer) {
    Value base = pointer;
    while (ImpossibleCasts.isExpression(base) && base.opcode() != Opcode.ADDR_SPACE_CAST) {
      base = base.operand(0);
    }
    return pointer.type().isPointer()
        && base instanceof GlobalVariable
        && !base.type().equals(pointer.type());
  }

  private static boolean holdsOtherPointer(Value bits, IrType type, Set<Value> seen) {
    if (bits.opcode() == Opcode.PTR_TO_INT) {
      return !bits.operand(0).type().equals(type);
    }
    return TRANSPARENT.contains(bits.opcode())
        && seen.add(bits)
        && bits.operands().stream().anyMatch(part -> holdsOtherPointer(part, type, seen));
  }
}
