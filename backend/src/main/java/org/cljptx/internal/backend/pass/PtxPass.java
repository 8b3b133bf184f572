package org.cljptx.internal.backend.pass;

import org.cljptx.internal.backend.ptx.PtxModule;

/** A pass over the parsed PTX, after code generation. */
public non-sealed interface PtxPass extends Pass {
  void run(PtxModule ptx, PassContext context);
}
