package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.INSTABILITY;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.merge.Linker;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.TargetMachine;

/**
 * LLVM caches {@code nvvm.annotations}, and their absence, by the addresses of module and symbol,
 * and forgets them only when it emits a module at that address. A kernel could so lose its {@code
 * .reqntid} to an earlier compilation. The program moves into a module that has just been emitted
 * empty.
 */
@Workaround(
    pass = "cached-annotations",
    tool = LLVM_20,
    symptom = INSTABILITY,
    reproducers = "lit/abi/work-group-size.cl")
public final class CachedAnnotations implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    if (module.namedMetadata("nvvm.annotations").isEmpty()) {
      return;
    }
    TargetMachine backEnd = Linker.machine(module.context(), context.options(), context.version());
    IrModule fresh = module.context().newModule("");
    backEnd.adopt(fresh);
    backEnd.emitAssembly(fresh);
    fresh.linkIn(module);
    context.replaceModule(fresh);
  }
}
