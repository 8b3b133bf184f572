package org.cljptx.internal.backend.opt;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrModule;

/** Aligns {@code __local} arrays, so that code generation can join neighbouring accesses. */
public final class LocalAlignment implements ModulePass {
  /** The widest access to memory. */
  private static final int VECTOR_ALIGNMENT = 16;

  @Override
  public void run(IrModule module, PassContext context) {
    DataLayout layout = module.dataLayout();
    for (GlobalVariable variable : module.variables()) {
      // Padding after an array of another size could exhaust the memory.
      if (variable.addressSpace() == AddressSpace.LOCAL
          && layout.sizeOf(variable.valueType()) % VECTOR_ALIGNMENT == 0) {
        variable.setAlignment(Math.max(VECTOR_ALIGNMENT, layout.alignmentOf(variable)));
      }
    }
  }
}
