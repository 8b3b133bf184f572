package org.cljptx.internal.link.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Predicts the sizes of functions after inlining, where a tree of calls may double at each level.
 */
public final class InlinedSizes {
  /** The instructions that one function may gain from the inlining that cannot be avoided. */
  private static final long LARGEST_GAIN = 500_000;

  /** Decides on each function, after those that it calls. */
  @FunctionalInterface
  public interface Policy {
    /** {@code size} counts the function's instructions and all that were inlined into it. */
    boolean inlines(IrFunction function, long size);
  }

  /**
   * What a policy leads to.
   *
   * @param inlined the functions that it inlines, callees first, with their sizes
   * @param remaining the instructions of all other functions
   */
  public record Outcome(Map<IrFunction, Long> inlined, long remaining) {}

  private final CallGraph graph;

  /** Callees first. */
  private final Map<IrFunction, Integer> ownSizes = new LinkedHashMap<>();

  public InlinedSizes(IrModule module) {
    graph = new CallGraph(module);
    graph.bottomUp().forEach(function -> ownSizes.put(function, function.instructions().size()));
  }

  public Outcome simulate(Policy policy) {
    Map<IrFunction, Long> inlined = new LinkedHashMap<>();
    long remaining = 0;
    for (IrFunction function : ownSizes.keySet()) {
      long size = ownSize(function);
      for (IrFunction callee : graph.callees(function)) {
        size = Math.min(size + inlined.getOrDefault(callee, 0L), Integer.MAX_VALUE);
      }
      if (policy.inlines(function, size)) {
        inlined.put(function, size);
      } else {
        remaining += size;
      }
    }
    return new Outcome(inlined, remaining);
  }

  private int ownSize(IrFunction function) {
    return requireNonNull(ownSizes.get(function));
  }

  /**
   * Throws if inlining some functions wherever they are called would make too much code.
   *
   * @param what names those functions in the error
   */
  public static void check(IrModule module, Collection<IrFunction> functions, String what) {
    if (functions.stream().allMatch(function -> function.calls().isEmpty())) {
      return;
    }
    Set<IrFunction> inlined = Set.copyOf(functions);
    var sizes = new InlinedSizes(module);
    sizes.simulate(
        (function, size) -> {
          if (size - sizes.ownSize(function) > LARGEST_GAIN) {
            throw new LinkException(
                Origins.error(
                    function,
                    "%s must be inlined, which would add over %s instructions to %s"
                        .formatted(what, LARGEST_GAIN, SymbolNames.quote(function))));
          }
          return inlined.contains(function);
        });
  }
}
