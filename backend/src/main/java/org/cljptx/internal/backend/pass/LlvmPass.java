package org.cljptx.internal.backend.pass;

import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** A pipeline of LLVM's passes, written as for {@code opt -passes}. */
public interface LlvmPass {
  /** Named plainly, the pass aborts the process if one round leaves it more to do. */
  String COMBINE = "instcombine<no-verify-fixpoint>";

  /** Gives each loop a preheader and one latch, and a phi for each value that leaves it. */
  String CANONICAL_LOOPS = "loop-simplify,lcssa";

  String pipeline();

  /** {@code <On>} in the pipeline stands for the level of the compilation. */
  record OnModule(String pipeline) implements LlvmPass, ModulePass {
    @Override
    public void run(IrModule module, PassContext context) {
      String level = "<O" + context.options().optimizationLevel() + ">";
      context.llvm().run(module, pipeline.replace("<On>", level));
    }
  }

  /** LLVM does not say whether it changed a function, so this takes it that it did. */
  record OnFunction(String pipeline) implements LlvmPass, FunctionPass {
    @Override
    public boolean run(IrFunction function, PassContext context) {
      context.llvm().run(function, pipeline);
      return true;
    }
  }
}
