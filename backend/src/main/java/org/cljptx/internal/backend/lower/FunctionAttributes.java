package org.cljptx.internal.backend.lower;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** Tells LLVM that any function may reach a barrier, until it proves otherwise, and none throws. */
public final class FunctionAttributes implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      function.attributes().add("convergent", "nounwind");
    }
  }
}
