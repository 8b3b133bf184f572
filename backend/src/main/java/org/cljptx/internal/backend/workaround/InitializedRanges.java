package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Drops what LLVM has inferred about the bytes that a function writes through a parameter. From a
 * store whose end overflows it infers a range that its own verifier rejects.
 */
@Workaround(
    pass = "initialized-ranges",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/extreme-layouts.cl")
public final class InitializedRanges implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      function.parameters().forEach(parameter -> parameter.attributes().remove("initializes"));
    }
  }
}
