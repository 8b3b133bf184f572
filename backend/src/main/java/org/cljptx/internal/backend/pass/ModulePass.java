package org.cljptx.internal.backend.pass;

import org.cljptx.internal.llvm.IrModule;

/** A pass over the whole module, after which all analyses are dropped. */
public non-sealed interface ModulePass extends Pass {
  void run(IrModule module, PassContext context);
}
