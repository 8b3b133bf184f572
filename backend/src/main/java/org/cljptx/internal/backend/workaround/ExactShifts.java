package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;

/**
 * Keeps the sign in {@code (x & -16) >> 4}, for which LLVM 20 selects an unsigned {@code bfe}. The
 * back end would drop such a mask before it came to that, but for the flag that says that only
 * zeros are shifted out. An exact division passes the flag on to its shift.
 */
@Workaround(
    pass = "exact-shifts",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "lit/link/masked-sign.ll -O0")
public final class ExactShifts implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction.opcode() == Opcode.ASHR || instruction.opcode() == Opcode.SDIV) {
          instruction.clearExact();
        }
      }
    }
  }
}
