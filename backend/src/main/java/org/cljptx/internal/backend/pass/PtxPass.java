package org.cljptx.internal.backend.pass;

/** A pass over the PTX, after code generation. */
public non-sealed interface PtxPass extends Pass {
  String run(String ptx, PassContext context);
}
