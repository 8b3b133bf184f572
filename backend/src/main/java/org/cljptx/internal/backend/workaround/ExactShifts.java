package org.cljptx.internal.backend.workaround;

import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;

/**
 * Keeps the sign in {@code (x & -16) >> 4}, for which LLVM 20 selects an unsigned {@code bfe}. The
 * back end would drop such a mask before it came to that, but for the flag that says that only
 * zeros are shifted out. An exact division passes the flag on to its shift.
 */
public final class ExactShifts {
  private ExactShifts() {}

  public static void relax(IrModule module) {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction.opcode() == Opcode.ASHR || instruction.opcode() == Opcode.SDIV) {
          instruction.clearExact();
        }
      }
    }
  }
}
