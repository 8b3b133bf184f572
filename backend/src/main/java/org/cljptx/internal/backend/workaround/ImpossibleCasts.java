package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.check.ProgramChecks;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Removes the casts of pointers that make the back end abort, or ptxas refuse. No valid program
 * uses their results, but one may hold them on a path that it never takes.
 */
@Workaround(
    pass = "impossible-casts",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/impossible-casts.cl -cl-std=CL2.0")
public final class ImpossibleCasts implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      function.instructions().forEach(ImpossibleCasts::mend);
    }
  }

  private static void mend(Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (isExpression(operand)) {
        removeWithin(operand);
      }
    }
    if (isImpossible(instruction)) {
      instruction.replaceWith(instruction.context().constants().zero(instruction.type()));
    }
  }

  private static void removeWithin(Value expression) {
    if (isImpossible(expression)) {
      expression.replaceAllUsesWith(expression.context().constants().zero(expression.type()));
    } else if (isExpression(expression.operand(0))) {
      removeWithin(expression.operand(0));
    }
  }

  /**
   * Optimisation joins a pair of casts through a generic pointer into one between named spaces, and
   * so does the back end for a cast of private memory. {@code ConstantMemory} leaves a cast of a
   * {@code __constant} pointer only where that points to no object.
   */
  private static boolean isImpossible(Value value) {
    return value.opcode() == Opcode.ADDR_SPACE_CAST
        && (ProgramChecks.isIllegalCast(value)
            || (value.isConstant() && value.operand(0).type().isPointer(AddressSpace.CONSTANT))
            || (PrivateAtomics.isPrivate(value.operand(0))
                && !value.type().isPointer(AddressSpace.PRIVATE)));
  }

  static boolean isExpression(Value value) {
    return value.isConstant() && value.opcode() != Opcode.OTHER;
  }
}
