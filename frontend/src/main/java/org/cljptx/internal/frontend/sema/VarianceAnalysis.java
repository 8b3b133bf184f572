package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.sema.Variance.UNIFORM;
import static org.cljptx.internal.frontend.sema.Variance.UNKNOWN;
import static org.cljptx.internal.frontend.sema.Variance.VARYING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Follows the {@link Variance} of values through the functions that kernels of one shape call. */
final class VarianceAnalysis {
  /** Sees each block of a function once its variables are known. */
  interface Visitor {
    /** {@code values} holds at the step. */
    void step(FlowGraph.Step step, VarianceEvaluator values);

    /** {@code values} holds at the end of the block. */
    default void end(Block block, VarianceEvaluator values) {}
  }

  /** The calls that are followed, which bounds the depth of recursion. */
  private static final int MOST_CALLS = 2_000;

  private final Map<FunctionSymbol, FlowGraph> graphs = new HashMap<>();
  private final Map<FunctionSymbol, Map<List<Variance>, Variance>> results = new HashMap<>();
  private final BitSet wideDimensions;
  private int followedCalls;
  private long work;

  /** A group has several work-items in each of {@code wideDimensions}. */
  VarianceAnalysis(BitSet wideDimensions) {
    this.wideDimensions = wideDimensions;
  }

  /** The graph of a function; null if it has no body, or if following it would take too long. */
  @Nullable FlowGraph follow(FunctionSymbol function) {
    FunctionSymbol.Definition definition = function.definition();
    if (definition == null || ++followedCalls > MOST_CALLS || work > Limits.FLOW_FACTS) {
      return null;
    }
    FlowGraph graph =
        graphs.computeIfAbsent(function, unused -> FlowGraphBuilder.build(definition.body()));
    if (!graph.isAnalysable()) {
      return null;
    }
    for (Block block : graph.blocks()) {
      work += graph.variables().size() + block.steps.size();
    }
    return graph;
  }

  /** Shows a visitor those of the blocks with the {@code wanted} indices that can be reached. */
  void visit(
      FunctionSymbol function,
      FlowGraph graph,
      List<Variance> arguments,
      BitSet wanted,
      Visitor visitor) {
    Variance[] @Nullable [] states = new Variance[graph.blocks().size()][];
    states[0] = initialState(function, graph, arguments);
    BitSet pending = new BitSet();
    for (int index = 0; index >= 0; index = pending.nextSetBit(0)) {
      pending.clear(index);
      Block block = graph.blocks().get(index);
      Variance[] state = requireNonNull(states[index]).clone();
      block.steps.forEach(new VarianceEvaluator(graph, state, this::resultOf)::apply);
      for (Block next : block.successors) {
        if (wanted.get(next.index) && merge(state, states, next.index)) {
          pending.set(next.index);
        }
      }
    }
    for (Block block : graph.blocks()) {
      Variance[] state = states[block.index];
      if (state != null) {
        VarianceEvaluator values = new VarianceEvaluator(graph, state, this::resultOf);
        for (FlowGraph.Step step : block.steps) {
          visitor.step(step, values);
          values.apply(step);
        }
        visitor.end(block, values);
      }
    }
  }

  private static Variance[] initialState(
      FunctionSymbol function, FlowGraph graph, List<Variance> arguments) {
    Variance[] state = new Variance[graph.variables().size()];
    Arrays.fill(state, UNKNOWN);
    List<VariableSymbol> parameters = requireNonNull(function.definition()).parameters();
    for (int i = 0; i < parameters.size(); i++) {
      Integer number = graph.variables().get(parameters.get(i));
      if (number != null) {
        state[number] = arguments.get(i);
      }
    }
    return state;
  }

  /** Joins a state into that at the start of a block, and tells whether that changed. */
  private static boolean merge(Variance[] state, Variance[] @Nullable [] states, int index) {
    Variance[] earlier = states[index];
    Variance[] merged = state.clone();
    if (earlier != null) {
      Arrays.setAll(merged, i -> state[i].or(earlier[i]));
    }
    states[index] = merged;
    return !Arrays.equals(merged, earlier);
  }

  private Variance resultOf(Expr.Call call, List<Variance> arguments) {
    FunctionSymbol function = call.function();
    if (function.isBuiltin()) {
      return resultOfBuiltin(call, arguments);
    }
    Map<List<Variance>, Variance> known =
        results.computeIfAbsent(function, unused -> new HashMap<>());
    // This is also what a recursive call finds.
    Variance earlier = known.putIfAbsent(arguments, UNKNOWN);
    if (earlier != null) {
      return earlier;
    }
    Variance result = resultOfBody(function, arguments);
    known.put(arguments, result);
    return result;
  }

  private Variance resultOfBody(FunctionSymbol function, List<Variance> arguments) {
    FlowGraph graph = follow(function);
    if (graph == null) {
      return UNKNOWN;
    }
    List<Variance> returned = new ArrayList<>();
    BitSet returning = FlowGraph.reach(List.of(graph.exit()), block -> block.predecessors);
    visit(
        function,
        graph,
        arguments,
        returning,
        (step, values) -> {
          if (step instanceof FlowGraph.Result result) {
            returned.add(values.of(result.value()));
          }
        });
    return returned.stream().reduce(Variance::or).orElse(UNKNOWN);
  }

  private Variance resultOfBuiltin(Expr.Call call, List<Variance> arguments) {
    return switch (call.function().name()) {
      case "get_local_id", "get_global_id" -> {
        int dimension = CallGraph.dimensionOf(call);
        yield dimension >= 0 && wideDimensions.get(dimension) ? VARYING : UNKNOWN;
      }
      case "get_local_linear_id", "get_global_linear_id", "get_sub_group_local_id" ->
          wideDimensions.isEmpty() ? UNKNOWN : VARYING;
      case "get_sub_group_id" -> UNKNOWN;
      case "mul24", "mad24" -> arguments.stream().reduce(UNIFORM, Variance::plus);
      default ->
          call.function().is(FunctionSymbol.Trait.CONST)
              ? arguments.stream().reduce(UNIFORM, Variance::or)
              : UNKNOWN;
    };
  }
}
