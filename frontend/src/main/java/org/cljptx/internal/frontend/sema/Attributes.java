package org.cljptx.internal.frontend.sema;

import java.util.Set;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Stmt;

/**
 * What a list of attributes asks for.
 *
 * @param alignment 0 if none is asked for
 */
record Attributes(
    int alignment,
    boolean isPacked,
    boolean isWeak,
    boolean mayBeUnused,
    Set<FunctionSymbol.Trait> traits,
    FunctionSymbol.KernelHints kernelHints,
    Stmt.Unroll unroll) {
  static final Attributes NONE =
      new Attributes(
          0,
          false,
          false,
          false,
          Set.of(),
          FunctionSymbol.KernelHints.NONE,
          Stmt.Unroll.UNSPECIFIED);
}
