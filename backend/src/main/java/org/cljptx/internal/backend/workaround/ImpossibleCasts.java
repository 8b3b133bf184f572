package org.cljptx.internal.backend.workaround;

import org.cljptx.internal.link.check.ProgramChecks;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Removes the casts of pointers that make the back end abort, or ptxas refuse. No valid program
 * uses their results, but one may hold them on a path that it never takes.
 */
public final class ImpossibleCasts {
  private final Constants constants;

  private ImpossibleCasts(IrModule module) {
    constants = module.context().constants();
  }

  public static void remove(IrModule module) {
    var casts = new ImpossibleCasts(module);
    for (IrFunction function : module.definedFunctions()) {
      function.instructions().forEach(casts::mend);
    }
  }

  private void mend(Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (isExpression(operand)) {
        removeWithin(operand);
      }
    }
    if (isImpossible(instruction)) {
      instruction.replaceWith(constants.zero(instruction.type()));
    }
  }

  private void removeWithin(Value expression) {
    if (isImpossible(expression)) {
      expression.replaceAllUsesWith(constants.zero(expression.type()));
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
