package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DECLARED_HERE;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.READ_BEFORE_SET;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.SOMETIMES_UNSET;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.UNSET_READ;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/**
 * Warns of variables that are set somewhere, but read too early. It blames a read that no path sets
 * the variable for, and a branch before which no path sets it and after which every path reads it.
 * So, as with clang, the program is at fault unless that branch is never taken.
 */
final class UnsetReads {
  private final Context context;
  private final FlowGraph graph;
  private final List<VariableSymbol> variables;

  /** The variables still to be judged; each gets one warning. */
  private final BitSet suspects = new BitSet();

  /** By block: the variables that no path to its start has set, or null if none reaches it. */
  private final @Nullable BitSet[] unset;

  /** By block: the variables that every path from its start reads before it sets them. */
  private final BitSet[] needed;

  private UnsetReads(Context context, FlowGraph graph) {
    this.context = context;
    this.graph = graph;
    variables = List.copyOf(graph.variables().keySet());
    unset = new BitSet[graph.blocks().size()];
    needed = new BitSet[graph.blocks().size()];
  }

  static void report(Context context, FlowGraph graph) {
    UnsetReads analysis = new UnsetReads(context, graph);
    analysis.findSuspects();
    if (!analysis.suspects.isEmpty() && graph.isAnalysable()) {
      analysis.findUnset();
      analysis.findNeeded();
      graph.blocks().forEach(analysis::judge);
    }
  }

  /** Leaves out the variables that are never assigned, which {@link UnassignedVariables} finds. */
  private void findSuspects() {
    BitSet assigned = new BitSet();
    for (Block block : graph.blocks()) {
      for (FlowGraph.Step step : block.steps) {
        if (step instanceof FlowGraph.Unset declared) {
          suspects.set(declared.variable());
        } else if (step instanceof FlowGraph.Write write
            && !(write.value() instanceof Expr.Update)) {
          assigned.set(write.variable());
        }
      }
    }
    suspects.and(assigned);
  }

  private void findUnset() {
    unset[0] = (BitSet) suspects.clone();
    BitSet pending = new BitSet();
    for (int index = 0; index >= 0; index = pending.nextSetBit(0)) {
      pending.clear(index);
      Block block = graph.blocks().get(index);
      BitSet after = (BitSet) requireNonNull(unset[index]).clone();
      block.steps.forEach(step -> advance(after, step));
      for (Block next : block.successors) {
        BitSet earlier = unset[next.index];
        BitSet merged = (BitSet) after.clone();
        if (earlier != null) {
          merged.and(earlier);
        }
        if (!merged.equals(earlier)) {
          unset[next.index] = merged;
          pending.set(next.index);
        }
      }
    }
  }

  private static void advance(BitSet unset, FlowGraph.Step step) {
    if (step instanceof FlowGraph.Unset declared) {
      unset.set(declared.variable());
    } else if (step instanceof FlowGraph.Write write) {
      unset.clear(write.variable());
    }
  }

  private void findNeeded() {
    Arrays.fill(needed, (BitSet) suspects.clone());
    BitSet pending = new BitSet();
    pending.set(0, needed.length);
    for (int index = needed.length - 1; index >= 0; index = pending.length() - 1) {
      pending.clear(index);
      Block block = graph.blocks().get(index);
      BitSet before = neededAfter(block);
      for (int i = block.steps.size() - 1; i >= 0; i--) {
        FlowGraph.Step step = block.steps.get(i);
        if (step instanceof FlowGraph.Read read && suspects.get(read.variable())) {
          before.set(read.variable());
        } else if (step instanceof FlowGraph.Write write) {
          before.clear(write.variable());
        } else if (step instanceof FlowGraph.Unset declared) {
          before.clear(declared.variable());
        }
      }
      if (!before.equals(needed[index])) {
        needed[index] = before;
        block.predecessors.forEach(previous -> pending.set(previous.index));
      }
    }
  }

  private BitSet neededAfter(Block block) {
    BitSet common = block.successors.isEmpty() ? new BitSet() : (BitSet) suspects.clone();
    block.successors.forEach(next -> common.and(needed[next.index]));
    return common;
  }

  private void judge(Block block) {
    BitSet state = unset[block.index];
    if (state == null) {
      return;
    }
    for (FlowGraph.Step step : block.steps) {
      if (step instanceof FlowGraph.Read read
          && state.get(read.variable())
          && suspects.get(read.variable())) {
        blame(
            read.variable(), context.report(READ_BEFORE_SET, read.span(), nameOf(read.variable())));
      }
      advance(state, step);
    }
    FlowGraph.Branch branch = block.branch;
    if (branch != null) {
      state.andNot(neededAfter(block));
      for (int edge = 0; edge < block.successors.size(); edge++) {
        judgeEdge(branch, edge == 0, block.successors.get(edge), state);
      }
    }
  }

  private void judgeEdge(FlowGraph.Branch branch, boolean isFirst, Block next, BitSet unsetHere) {
    // A switch with no default may well cover all values.
    if (branch.isSwitch() && next.label.equals(Span.NONE)) {
      return;
    }
    BitSet faulty = (BitSet) unsetHere.clone();
    faulty.and(suspects);
    faulty.and(needed[next.index]);
    for (int variable : faulty.stream().toArray()) {
      FlowGraph.Read read = firstRead(variable, next);
      if (read != null) {
        Span cause = branch.isSwitch() ? next.label : branch.value().span();
        String when = branch.isSwitch() ? "this case is chosen" : "this condition is " + isFirst;
        blame(
            variable,
            context
                .report(SOMETIMES_UNSET, cause, nameOf(variable), when)
                .note(UNSET_READ, read.span(), nameOf(variable)));
      }
    }
  }

  /** The nearest read from a block on; null if its paths only loop for ever. */
  private static FlowGraph.@Nullable Read firstRead(int variable, Block start) {
    BitSet seen = new BitSet();
    Deque<Block> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      Block block = pending.removeFirst();
      if (!seen.get(block.index)) {
        seen.set(block.index);
        for (FlowGraph.Step step : block.steps) {
          if (step instanceof FlowGraph.Read read && read.variable() == variable) {
            return read;
          }
        }
        pending.addAll(block.successors);
      }
    }
    return null;
  }

  private void blame(int variable, Diagnostic warning) {
    suspects.clear(variable);
    warning.note(DECLARED_HERE, variables.get(variable).span(), nameOf(variable));
  }

  private String nameOf(int variable) {
    return variables.get(variable).name();
  }
}
