package org.cljptx.internal.backend;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.ptx.PtxHeader;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.internal.link.merge.Linker;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.TargetMachine;

/** Runs LLVM's NVPTX back end, and parses what it writes. */
final class CodeGeneration implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    LinkOptions options = context.options();
    TargetMachine backEnd = Linker.machine(module.context(), options, context.version());
    // LLVM marks only the inline PTX that stands in functions.
    if (!module.inlineAsm().isEmpty()) {
      module.setInlineAsm(PtxModule.markedAsInline(module.inlineAsm()));
    }
    PtxModule ptx = PtxModule.parse(backEnd.emitAssembly(module));
    PtxHeader.declare(ptx, context.version(), options.architecture());
    context.setPtx(ptx);
  }
}
