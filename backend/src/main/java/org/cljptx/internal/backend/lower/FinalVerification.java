package org.cljptx.internal.backend.lower;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.llvm.IrModule;

/** Drops the source positions that were kept for errors, and runs LLVM's verifier. */
public final class FinalVerification implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    Origins.forget(module);
    module.verify();
  }
}
