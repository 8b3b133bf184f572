package org.cljptx.internal.cpu.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;

/** The loops of a function as it was written, whatever their shape. */
public final class Cycles {
  /**
   * A loop.
   *
   * @param backEdges the branches to its head; no endless path avoids those of all loops
   * @param blocks for a loop with several entries, also blocks before it
   */
  public record Cycle(List<Instruction> backEdges, Set<BasicBlock> blocks) {
    public boolean exitsFrom(BasicBlock block) {
      return blocks.contains(block) && !blocks.containsAll(block.successors());
    }
  }

  private final Map<BasicBlock, List<BasicBlock>> predecessors = new HashMap<>();
  private final Map<BasicBlock, List<BasicBlock>> latches = new LinkedHashMap<>();
  private final Set<BasicBlock> seen = new HashSet<>();
  private final Set<BasicBlock> path = new HashSet<>();

  private Cycles() {}

  public static List<Cycle> of(IrFunction function) {
    Cycles cycles = new Cycles();
    cycles.visit(function.entry());
    return cycles.latches.entrySet().stream()
        .map(loop -> cycles.cycle(loop.getKey(), loop.getValue()))
        .toList();
  }

  private void visit(BasicBlock block) {
    seen.add(block);
    path.add(block);
    for (BasicBlock successor : block.successors()) {
      predecessors.computeIfAbsent(successor, unused -> new ArrayList<>()).add(block);
      if (path.contains(successor)) {
        latches.computeIfAbsent(successor, unused -> new ArrayList<>()).add(block);
      } else if (!seen.contains(successor)) {
        visit(successor);
      }
    }
    path.remove(block);
  }

  private Cycle cycle(BasicBlock head, List<BasicBlock> ends) {
    Set<BasicBlock> blocks = new HashSet<>(List.of(head));
    Deque<BasicBlock> pending = new ArrayDeque<>(ends);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.pop();
      if (blocks.add(block)) {
        pending.addAll(predecessors.getOrDefault(block, List.of()));
      }
    }
    return new Cycle(ends.stream().map(end -> requireNonNull(end.terminator())).toList(), blocks);
  }
}
