package org.cljptx.internal.backend.pass;

import org.cljptx.internal.llvm.IrFunction;

/** A pass over each defined function in turn. It may add functions, but changes no other. */
public non-sealed interface FunctionPass extends Pass {
  /** Returns whether it changed the function, whose analyses are then dropped. */
  boolean run(IrFunction function, PassContext context);
}
