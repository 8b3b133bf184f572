package org.cljptx.internal.backend.opt;

import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Marks the functions to inline everywhere. A call on a GPU costs a stack frame for whatever is
 * passed by address and hides address spaces, so all are inlined while the program stays within a
 * budget; past that the largest are left to LLVM's heuristics.
 */
public final class InlinePlanner implements ModulePass {
  /** The instructions that inlining may add to a module. */
  private static final long GROWTH_BUDGET = 40_000;

  /** A function this small is no larger than the code that calls it. */
  private static final long TRIVIAL_SIZE = 16;

  /** The most instructions, its callees' included, of a function that is left to LLVM. */
  private static final long LARGEST_TREE = 4_000;

  /** The same for a function with so many calls that its copies alone would pass the budget. */
  private static final long LARGEST_MUCH_COPIED = 400;

  @Override
  public void run(IrModule module, PassContext context) {
    var sizes = new InlinedSizes(module);
    long allowed = GROWTH_BUDGET + sizes.simulate((function, size) -> false).remaining();
    long limit = GROWTH_BUDGET;
    InlinedSizes.Outcome plan = simulate(sizes, limit);
    while (plan.remaining() > allowed && limit > TRIVIAL_SIZE) {
      limit /= 2;
      plan = simulate(sizes, limit);
    }
    keepLargeTreesOutOfLine(simulate(sizes, Long.MAX_VALUE).inlined(), plan.inlined().keySet());
    plan.inlined().keySet().forEach(function -> function.attributes().add("alwaysinline"));
  }

  /** LLVM's heuristics count some instructions as free, and would copy those without end. */
  private static void keepLargeTreesOutOfLine(
      Map<IrFunction, Long> fullSizes, Set<IrFunction> inlined) {
    fullSizes.forEach(
        (function, size) -> {
          boolean isMuchCopied = size * function.calls().size() > GROWTH_BUDGET;
          if (size > (isMuchCopied ? LARGEST_MUCH_COPIED : LARGEST_TREE)
              && !inlined.contains(function)) {
            function.attributes().add("noinline");
          }
        });
  }

  /** Inlines the functions of up to {@code limit} instructions, and those that are called once. */
  private static InlinedSizes.Outcome simulate(InlinedSizes sizes, long limit) {
    return sizes.simulate(
        (function, size) -> {
          Attributes attributes = function.attributes();
          if (attributes.has("alwaysinline")) {
            return true;
          }
          int callSites = function.calls().size();
          return !attributes.has("noinline")
              && !Kernels.isKernel(function)
              && callSites > 0
              && (size <= limit || callSites == 1);
        });
  }
}
