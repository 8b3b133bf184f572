package org.cljptx.internal.backend.opt;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Keeps code generation from making jump tables. An indirect jump is slow where lanes disagree, and
 * ptxas makes its own where it pays.
 */
public final class NoJumpTables implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      function.attributes().addString("no-jump-tables", "true");
    }
  }
}
