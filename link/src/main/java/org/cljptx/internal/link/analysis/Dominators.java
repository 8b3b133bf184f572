package org.cljptx.internal.link.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IrFunction;
import org.jspecify.annotations.Nullable;

/** A function's dominator tree, by the algorithm of Cooper, Harvey and Kennedy (2001). */
public final class Dominators {
  private static final int UNKNOWN = -1;

  /** The reachable blocks. Each comes before its dominators, so the entry is last. */
  private final List<BasicBlock> postorder = new ArrayList<>();

  private final Map<BasicBlock, Integer> numbers = new HashMap<>();

  private final Function<BasicBlock, List<BasicBlock>> successors;

  /** The number of each block's immediate dominator. */
  private final int[] parents;

  public Dominators(IrFunction function) {
    this(function.entry(), BasicBlock::successors);
  }

  /** The tree for the paths that start at some block, which then counts as the entry. */
  public Dominators(BasicBlock root, Function<BasicBlock, List<BasicBlock>> successors) {
    this.successors = successors;
    number(root, new HashSet<>());
    int entry = postorder.size() - 1;
    parents = new int[postorder.size()];
    Arrays.fill(parents, UNKNOWN);
    parents[entry] = entry;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int from = entry; from >= 0; from--) {
        for (BasicBlock successor : successors.apply(postorder.get(from))) {
          int to = numberOf(successor);
          int parent = parents[to] == UNKNOWN ? from : commonDominator(parents[to], from);
          changed |= parent != parents[to];
          parents[to] = parent;
        }
      }
    }
  }

  private void number(BasicBlock block, Set<BasicBlock> seen) {
    if (seen.add(block)) {
      successors.apply(block).forEach(successor -> number(successor, seen));
      numbers.put(block, postorder.size());
      postorder.add(block);
    }
  }

  private int numberOf(BasicBlock block) {
    return numbers.getOrDefault(block, UNKNOWN);
  }

  private int commonDominator(int first, int second) {
    while (first != second) {
      if (first < second) {
        first = parents[first];
      } else {
        second = parents[second];
      }
    }
    return first;
  }

  public boolean isReachable(BasicBlock block) {
    return numbers.containsKey(block);
  }

  /** Whether every path from the entry to {@code second} passes {@code first}. */
  public boolean dominates(BasicBlock first, BasicBlock second) {
    if (!isReachable(second)) {
      return true;
    }
    int goal = numberOf(first);
    int block = numberOf(second);
    while (block < goal) {
      block = parents[block];
    }
    return block == goal;
  }

  /** The immediate dominator; null for the entry and for unreachable blocks. */
  public @Nullable BasicBlock parent(BasicBlock block) {
    int number = numberOf(block);
    return number == UNKNOWN || parents[number] == number ? null : postorder.get(parents[number]);
  }
}
