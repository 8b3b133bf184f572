package org.cljptx.internal.frontend.sema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.ScalarType;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of a function, for warnings. It follows the automatic scalars, vectors and
 * pointers, and leaves out the branches that constant conditions rule out.
 *
 * @param blocks in about the order of the source; the first is the entry and the last the exit
 * @param variables the followed variables that the function names, numbered from 0
 * @param escaped the numbers of those whose address is taken
 */
record FlowGraph(
    List<Block> blocks, List<Loop> loops, Map<VariableSymbol, Integer> variables, BitSet escaped) {

  /** Something that happens in a block. Variables are given by number. */
  sealed interface Step {}

  /** A declaration with no initialiser. */
  record Unset(int variable) implements Step {}

  record Read(int variable, Span span) implements Step {}

  /**
   * {@code value} is null if it is not known, as when only a lane is set or the address is taken.
   */
  record Write(int variable, @Nullable Expr value) implements Step {}

  record Call(Expr.Call call) implements Step {}

  record Result(Expr value) implements Step {}

  /**
   * The test that ends a block: the value of a switch, or a {@code bool} that leads to the first
   * successor if it is true.
   */
  record Branch(Expr value, boolean isLoopTest) {
    boolean isSwitch() {
      return value.type() != ScalarType.BOOL;
    }
  }

  /** A loop whose body and step are the blocks from {@code body} up to {@code test}. */
  record Loop(Expr condition, Block body, Block test) {}

  /** A run of steps. One with no successor is the exit, or ends in a call that never returns. */
  static final class Block {
    final List<Step> steps = new ArrayList<>();
    final List<Block> successors = new ArrayList<>(2);
    final List<Block> predecessors = new ArrayList<>(2);
    int index;
    @Nullable Branch branch;

    /** Where the label is written that this block begins with. */
    Span label = Span.NONE;
  }

  Block entry() {
    return blocks.get(0);
  }

  Block exit() {
    return blocks.get(blocks.size() - 1);
  }

  /**
   * The indices of the blocks that some paths from {@code starts} reach, with those of the starts.
   */
  static BitSet reach(List<Block> starts, Function<Block, List<Block>> edges) {
    BitSet reached = new BitSet();
    Deque<Block> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (!reached.get(block.index)) {
        reached.set(block.index);
        pending.addAll(edges.apply(block));
      }
    }
    return reached;
  }

  /**
   * Whether a data-flow analysis is affordable. It takes time and memory for each variable in each
   * block, and generated code may have very many of both.
   */
  boolean isAnalysable() {
    return (long) blocks.size() * Math.max(blocks.size(), variables.size()) <= Limits.FLOW_FACTS;
  }
}
