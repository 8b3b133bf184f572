package org.cljptx.internal.link.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IrFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers a few questions on the order of a function's blocks, by searching a copy of its edges.
 */
public final class FlowGraph {
  private static final class Node {
    final BasicBlock block;
    final List<Node> successors = new ArrayList<>();
    final List<Node> predecessors = new ArrayList<>();

    /** The number of the last search that came here. */
    int search;

    Node(BasicBlock block) {
      this.block = block;
    }
  }

  private final Map<BasicBlock, Node> nodes = new HashMap<>();
  private final Dominators dominators;
  private int searches;

  public FlowGraph(IrFunction function) {
    dominators = new Dominators(function);
    List<BasicBlock> blocks = function.blocks();
    blocks.forEach(block -> nodes.put(block, new Node(block)));
    for (BasicBlock block : blocks) {
      for (BasicBlock successor : block.successors()) {
        node(block).successors.add(node(successor));
        node(successor).predecessors.add(node(block));
      }
    }
  }

  public Dominators dominators() {
    return dominators;
  }

  /** One for each edge, so a block may be listed twice. */
  public List<BasicBlock> predecessors(BasicBlock block) {
    return node(block).predecessors.stream().map(node -> node.block).toList();
  }

  /** The blocks from which a path leads to {@code block}. */
  public Set<BasicBlock> ancestors(BasicBlock block) {
    Set<BasicBlock> found = new HashSet<>();
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(block));
    while (!pending.isEmpty()) {
      predecessors(pending.remove()).stream().filter(found::add).forEach(pending::add);
    }
    return found;
  }

  /** Whether {@code block} can run again before {@code other} does. */
  public boolean repeatsWithout(BasicBlock block, BasicBlock other) {
    Node start = node(block);
    return reaches(start, node -> node.successors, other, start::equals);
  }

  /**
   * The nearest dominator that alternates with {@code block}, if any: neither runs twice without
   * the other, and no path from it meets an obstacle before {@code block}.
   */
  public @Nullable BasicBlock earlierEquivalent(
      BasicBlock block, Predicate<BasicBlock> isObstacle) {
    Node end = node(block);
    for (BasicBlock earlier = dominators.parent(block);
        earlier != null;
        earlier = dominators.parent(earlier)) {
      // What is true of a dominator here is true of all before it.
      if (reaches(node(earlier), node -> node.successors, block, n -> isObstacle.test(n.block))
          || reaches(end, node -> node.predecessors, earlier, end::equals)) {
        return null;
      }
      if (!repeatsWithout(earlier, block)) {
        return earlier;
      }
    }
    return null;
  }

  /** Whether a path of one step or more leads to a goal without touching {@code avoided}. */
  private boolean reaches(
      Node start, Function<Node, List<Node>> steps, BasicBlock avoided, Predicate<Node> isGoal) {
    int search = ++searches;
    node(avoided).search = search;
    Deque<Node> pending = new ArrayDeque<>(steps.apply(start));
    while (!pending.isEmpty()) {
      Node node = pending.remove();
      if (node.search != search) {
        node.search = search;
        if (isGoal.test(node)) {
          return true;
        }
        pending.addAll(steps.apply(node));
      }
    }
    return false;
  }

  private Node node(BasicBlock block) {
    return requireNonNull(nodes.get(block));
  }
}
