package org.cljptx.internal.backend;

import org.cljptx.internal.backend.lower.ImageNames;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.ptx.PtxHeader;
import org.cljptx.internal.backend.workaround.InitializerCycles;
import org.cljptx.internal.backend.workaround.PtxText;
import org.cljptx.internal.link.merge.Linker;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.TargetMachine;
import org.cljptx.program.Abi;

/** Runs LLVM's NVPTX back end. */
final class CodeGeneration implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    LinkOptions options = context.options();
    TargetMachine backEnd = Linker.machine(module.context(), options, context.version());
    var cycles = new InitializerCycles(module);
    String ptx = cycles.mend(backEnd.emitAssembly(withoutCachedAnnotations(module, backEnd)));
    ptx = PtxHeader.declare(ptx, context.version(), options.architecture());
    if (options.abi() == Abi.OPENCL) {
      ptx =
          ImageNames.declare(ptx, context.kernels()) + PtxText.attributesSection(context.kernels());
    }
    context.setPtx(ptx);
  }

  /**
   * LLVM caches {@code nvvm.annotations}, and their absence, by the addresses of module and symbol,
   * and forgets them only when it emits a module at that address. So the program moves into a
   * module that has just been emitted empty.
   */
  private static IrModule withoutCachedAnnotations(IrModule module, TargetMachine backEnd) {
    if (module.namedMetadata("nvvm.annotations").isEmpty()) {
      return module;
    }
    IrModule fresh = module.context().newModule("");
    backEnd.adopt(fresh);
    backEnd.emitAssembly(fresh);
    fresh.linkIn(module);
    return fresh;
  }
}
