package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.BARRIER_IN_CALLEE;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.DIVERGENT_BARRIER;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.DIVERGENT_CONDITION;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a barrier that lies between a branch on the work-item's ID and the point where the paths
 * of that branch meet again. It looks only at kernels and helpers that reach a barrier.
 */
final class DivergentBarriers {
  private static final int WARP_SIZE = 32;

  private final Context context;
  private final Map<FunctionSymbol, Expr.Call> barriers;
  private final Set<Integer> reported;
  private final VarianceAnalysis analysis;
  private final Map<FunctionSymbol, Set<List<Variance>>> checked = new HashMap<>();

  private DivergentBarriers(
      Context context,
      Map<FunctionSymbol, Expr.Call> barriers,
      Set<Integer> reported,
      BitSet shape) {
    this.context = context;
    this.barriers = barriers;
    this.reported = reported;
    analysis = new VarianceAnalysis(shape);
  }

  static void report(Context context, TranslationUnit unit) {
    Map<FunctionSymbol, Expr.Call> barriers = context.calls().reachingBarriers();
    if (barriers.isEmpty() || !context.mayReport(DIVERGENT_BARRIER)) {
      return;
    }
    List<Set<FunctionSymbol>> localIdUsers =
        IntStream.range(0, 3).mapToObj(context.calls()::usingLocalId).toList();
    Set<Integer> reported = new HashSet<>();
    Map<BitSet, DivergentBarriers> byShape = new HashMap<>();
    for (FunctionSymbol kernel : unit.functions()) {
      if (kernel.is(FunctionSymbol.Trait.KERNEL) && barriers.containsKey(kernel)) {
        byShape
            .computeIfAbsent(
                wideDimensions(kernel, localIdUsers),
                shape -> new DivergentBarriers(context, barriers, reported, shape))
            .check(
                kernel, Collections.nCopies(kernel.type().parameters().size(), Variance.UNIFORM));
      }
    }
  }

  /**
   * The dimensions in which a kernel's groups have several work-items. Without a required size they
   * are taken to be those whose local ID it asks for, or else the first. A group is often one row,
   * for all of which {@code get_global_id(1)} is the same.
   */
  private static BitSet wideDimensions(
      FunctionSymbol kernel, List<Set<FunctionSymbol>> localIdUsers) {
    FunctionSymbol.GroupSize size = kernel.kernelHints().requiredSize();
    BitSet wide = new BitSet();
    for (int dimension = 0; dimension < localIdUsers.size(); dimension++) {
      wide.set(
          dimension,
          size != null
              ? List.of(size.x(), size.y(), size.z()).get(dimension) > 1
              : localIdUsers.get(dimension).contains(kernel));
    }
    if (size == null && wide.isEmpty()) {
      wide.set(0);
    }
    return wide;
  }

  private void check(FunctionSymbol function, List<Variance> arguments) {
    boolean isNew = checked.computeIfAbsent(function, unused -> new HashSet<>()).add(arguments);
    FlowGraph graph = isNew ? analysis.follow(function) : null;
    if (graph == null) {
      return;
    }
    List<Block> waiting =
        graph.blocks().stream().filter(block -> barrierIn(block) != null).toList();
    List<Block> forks = new ArrayList<>();
    analysis.visit(
        function,
        graph,
        arguments,
        FlowGraph.reach(waiting, block -> block.predecessors),
        new VarianceAnalysis.Visitor() {
          @Override
          public void step(FlowGraph.Step step, VarianceEvaluator values) {
            if (step instanceof FlowGraph.Call made
                && barriers.containsKey(made.call().function())) {
              check(made.call().function(), values.ofArguments(made.call()));
            }
          }

          @Override
          public void end(Block block, VarianceEvaluator values) {
            FlowGraph.Branch branch = block.branch;
            if (branch != null
                && values.of(branch.value()) == Variance.VARYING
                && !sharesEvenly(branch)) {
              forks.add(block);
            }
          }
        });
    if (!forks.isEmpty()) {
      PostDominators dominators = new PostDominators(graph);
      forks.forEach(fork -> checkFork(fork, dominators.meetingPoint(fork), waiting));
    }
  }

  /** In {@code for (i = id; i < 256; i += size)} all work-items most likely make as many turns. */
  private static boolean sharesEvenly(FlowGraph.Branch branch) {
    if (branch.isLoopTest()
        && branch.value() instanceof Expr.Convert truth
        && truth.operand() instanceof Expr.Compare compare) {
      long bound = ConstantEvaluator.integer(compare.right()).orElse(0);
      return bound > 0 && bound % WARP_SIZE == 0;
    }
    return false;
  }

  /** Reports the first barrier that a branch decides on, as one mistake is to blame for all. */
  private void checkFork(Block fork, @Nullable Block meeting, List<Block> waiting) {
    if (meeting == null) {
      return;
    }
    BitSet between =
        FlowGraph.reach(
            fork.successors, block -> block.equals(meeting) ? List.of() : block.successors);
    between.clear(meeting.index);
    for (Block block : waiting) {
      if (between.get(block.index)) {
        report(requireNonNull(barrierIn(block)), requireNonNull(fork.branch).value().span());
        return;
      }
    }
  }

  private void report(Expr.Call call, Span condition) {
    if (!reported.add(call.span().caret())) {
      return;
    }
    Expr.Call inner = barriers.get(call.function());
    String subject =
        inner == null ? "this barrier" : "the barrier in '" + call.function().name() + "'";
    Diagnostic warning =
        context
            .report(DIVERGENT_BARRIER, call.span(), subject)
            .note(DIVERGENT_CONDITION, condition);
    if (inner != null) {
      warning.note(BARRIER_IN_CALLEE, inner.span());
    }
  }

  /** The first call in a block of a barrier, or of a function that reaches one. */
  private Expr.@Nullable Call barrierIn(Block block) {
    for (FlowGraph.Step step : block.steps) {
      if (step instanceof FlowGraph.Call made
          && (CallGraph.isBarrier(made.call().function())
              || barriers.containsKey(made.call().function()))) {
        return made.call();
      }
    }
    return null;
  }
}
