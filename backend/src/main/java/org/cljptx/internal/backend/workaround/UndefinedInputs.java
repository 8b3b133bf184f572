package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Phi;

/**
 * Gives a phi zero on the paths where its value does not matter. If ptxas 13 finds a register that
 * is loaded on one path and unset on the others, it may use it in place of a later load on all.
 */
@Workaround(
    pass = "undefined-inputs",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "lit/link/undefined-inputs.ll -O0")
public final class UndefinedInputs implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction instanceof Phi phi) {
          define(phi, module);
        }
      }
    }
  }

  private static void define(Phi phi, IrModule module) {
    for (int i = 0; i < phi.operandCount(); i++) {
      if (phi.operand(i).isUndefined()) {
        phi.setOperand(i, module.context().constants().zero(phi.type()));
      }
    }
  }
}
