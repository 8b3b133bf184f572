package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.FlowDiagnostic.UNCHANGING_CONDITION;

import java.util.BitSet;
import java.util.List;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;

/** Warns of a loop that has no other way out, and sets none of the variables of its condition. */
final class UnchangingLoops {
  private UnchangingLoops() {}

  static void report(Context context, FlowGraph graph) {
    BitSet reachable = FlowGraph.reach(List.of(graph.entry()), block -> block.successors);
    for (FlowGraph.Loop loop : graph.loops()) {
      BitSet tested = new BitSet();
      if (reachable.get(loop.test().index)
          && collectVariables(graph, loop.condition(), tested)
          && !tested.intersects(graph.escaped())
          && ConstantEvaluator.evaluate(loop.condition()) == null
          && !canEnd(graph, loop, tested)) {
        context.report(UNCHANGING_CONDITION, loop.condition().span());
      }
    }
  }

  /** Adds the variables of an operand, and tells whether its value depends on nothing else. */
  private static boolean collectVariables(FlowGraph graph, Operand operand, BitSet variables) {
    if (operand instanceof Place.Variable variable) {
      Integer number = graph.variables().get(variable.symbol());
      if (number != null) {
        variables.set(number);
      }
      return number != null && !variable.qualType().isVolatile();
    }
    boolean isPure =
        operand instanceof Expr.IntegerConstant
            || operand instanceof Expr.FloatConstant
            || operand instanceof Expr.Null
            || operand instanceof Expr.Load
            || operand instanceof Expr.Convert
            || operand instanceof Expr.Unary
            || operand instanceof Expr.Binary
            || operand instanceof Expr.Compare
            || operand instanceof Expr.Logical
            || operand instanceof Expr.Conditional
            || operand instanceof Expr.PointerOffset
            || operand instanceof Place.Lanes;
    return isPure
        && Operands.of(operand).stream().allMatch(part -> collectVariables(graph, part, variables));
  }

  private static boolean canEnd(FlowGraph graph, FlowGraph.Loop loop, BitSet tested) {
    int first = loop.body().index;
    int test = loop.test().index;
    for (Block block : graph.blocks().subList(first, test)) {
      if (block.successors.isEmpty()
          || block.successors.stream().anyMatch(next -> next.index < first || next.index > test)
          || block.steps.stream()
              .anyMatch(
                  step -> step instanceof FlowGraph.Write write && tested.get(write.variable()))) {
        return true;
      }
    }
    return false;
  }
}
