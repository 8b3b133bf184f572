package org.cljptx.internal.backend.lower;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** Sets the attributes with which optimised functions go to code generation. */
public final class FinalAttributes implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      // An indirect jump is slow where lanes disagree, and ptxas makes its own where it pays.
      function.attributes().addString("no-jump-tables", "true");
    }
  }
}
