package org.cljptx.internal.link.merge;

import java.util.Map;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** Overrules {@code always_inline} where a tree of calls would double the code at each level. */
final class ForcedInlining {
  /** In instructions, with all that a function must inline itself. */
  private static final long LARGEST_COPIED = 50_000;

  private ForcedInlining() {}

  static void limit(IrModule module) {
    if (module.definedFunctions().stream().noneMatch(ForcedInlining::isAskedFor)) {
      return;
    }
    Map<IrFunction, Long> inlined =
        new InlinedSizes(module).simulate(ForcedInlining::mayInline).inlined();
    for (IrFunction function : module.definedFunctions()) {
      if (isAskedFor(function) && !inlined.containsKey(function)) {
        function.attributes().remove("alwaysinline");
      }
    }
  }

  private static boolean mayInline(IrFunction function, long size) {
    return isAskedFor(function) && (size <= LARGEST_COPIED || function.calls().size() <= 1);
  }

  private static boolean isAskedFor(IrFunction function) {
    return function.attributes().has("alwaysinline") && Origins.isUsers(function);
  }
}
