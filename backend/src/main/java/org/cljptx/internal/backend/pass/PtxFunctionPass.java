package org.cljptx.internal.backend.pass;

import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxModule;

/** A pass over each function of the PTX in turn, so that none can change another's code. */
public interface PtxFunctionPass extends PtxPass {
  void run(PtxFunction function);

  @Override
  default void run(PtxModule ptx, PassContext context) {
    for (PtxFunction function : ptx.functions()) {
      run(function);
    }
  }
}
