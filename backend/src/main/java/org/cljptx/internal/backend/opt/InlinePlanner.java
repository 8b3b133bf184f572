package org.cljptx.internal.backend.opt;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Marks the functions to inline everywhere. A call on a GPU costs a stack frame for whatever is
 * passed by address and hides address spaces, so all are inlined while the program stays within a
 * budget; past that the largest are left to LLVM's heuristics.
 */
public final class InlinePlanner {
  /** The instructions that inlining may add to a module. */
  private static final long GROWTH_BUDGET = 40_000;

  /** A function this small is no larger than the code that calls it. */
  private static final long TRIVIAL_SIZE = 16;

  /** The most instructions, its callees' included, of a function that is left to LLVM. */
  private static final long LARGEST_TREE = 4_000;

  /** The same for a function with so many calls that its copies alone would pass the budget. */
  private static final long LARGEST_MUCH_COPIED = 400;

  private record Node(
      IrFunction function, long size, int callSites, boolean forbidden, boolean forced) {}

  private final CallGraph graph;
  private final List<Node> bottomUp = new ArrayList<>();

  private InlinePlanner(IrModule module) {
    graph = new CallGraph(module);
    for (IrFunction function : graph.bottomUp()) {
      Attributes attributes = function.attributes();
      bottomUp.add(
          new Node(
              function,
              function.instructions().size(),
              function.calls().size(),
              attributes.has("noinline") || Kernels.isKernel(function),
              attributes.has("alwaysinline")));
    }
  }

  public static void plan(IrModule module) {
    var planner = new InlinePlanner(module);
    long allowed = GROWTH_BUDGET + planner.bottomUp.stream().mapToLong(Node::size).sum();
    long limit = GROWTH_BUDGET;
    Map<IrFunction, Long> inlined = new LinkedHashMap<>();
    while (planner.simulate(limit, inlined) > allowed && limit > TRIVIAL_SIZE) {
      limit /= 2;
    }
    inlined.keySet().forEach(function -> function.attributes().add("alwaysinline"));
    planner.keepLargeTreesOutOfLine(inlined.keySet());
  }

  /** LLVM's heuristics count some instructions as free, and would copy those without end. */
  private void keepLargeTreesOutOfLine(Set<IrFunction> inlined) {
    Map<IrFunction, Long> fullSizes = new LinkedHashMap<>();
    simulate(Long.MAX_VALUE, fullSizes);
    fullSizes.forEach(
        (function, size) -> {
          boolean isMuchCopied = size * function.calls().size() > GROWTH_BUDGET;
          if (size > (isMuchCopied ? LARGEST_MUCH_COPIED : LARGEST_TREE)
              && !inlined.contains(function)) {
            function.attributes().add("noinline");
          }
        });
  }

  /**
   * Returns the module's size if functions up to {@code limit} were inlined, and fills {@code
   * inlined} with those and their sizes.
   */
  private long simulate(long limit, Map<IrFunction, Long> inlined) {
    inlined.clear();
    long total = 0;
    for (Node node : bottomUp) {
      long size = node.size();
      for (IrFunction callee : graph.callees(node.function())) {
        size = Math.min(size + inlined.getOrDefault(callee, 0L), Integer.MAX_VALUE);
      }
      if (node.forced()
          || (!node.forbidden()
              && node.callSites() > 0
              && (size <= limit || node.callSites() == 1))) {
        inlined.put(node.function(), size);
      } else {
        total += size;
      }
    }
    return total;
  }
}
