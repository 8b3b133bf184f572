package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Finds where a branch that parts the lanes of a warp makes their values differ. */
final class DivergentBranch {
  private final BasicBlock branch;
  private final Map<BasicBlock, List<BasicBlock>> successors;
  private final Set<BasicBlock> reachable;

  /** Of the paths that start at the branch. */
  private final Dominators dominators;

  DivergentBranch(BasicBlock branch, Map<BasicBlock, List<BasicBlock>> successors) {
    this.branch = branch;
    this.successors = successors;
    this.reachable = reach(branch, null);
    this.dominators = new Dominators(branch, this::successorsOf);
  }

  /** The blocks to which two disjoint paths lead from the branch. */
  Set<BasicBlock> joins() {
    Map<BasicBlock, BasicBlock> firstRoutes = new HashMap<>();
    Set<BasicBlock> joins = new HashSet<>();
    for (BasicBlock from : reachable) {
      for (BasicBlock to : successorsOf(from)) {
        boolean isBranch = from.equals(branch);
        BasicBlock route = isBranch ? to : routeTo(from);
        // An edge within one route joins nothing.
        if (isBranch || to.equals(branch) || !route.equals(routeTo(to))) {
          BasicBlock first = firstRoutes.putIfAbsent(to, route);
          if (first != null && !first.equals(route)) {
            joins.add(to);
          }
        }
      }
    }
    return joins;
  }

  /** The first block after the branch that all paths to {@code block} pass. */
  private BasicBlock routeTo(BasicBlock block) {
    BasicBlock parent = dominators.parent(block);
    return parent == null || parent.equals(branch) ? block : routeTo(parent);
  }

  /**
   * The instructions that lanes on one side reach with a value from before the branch, while those
   * on another side may compute that value again. Uses after a loop are the common case.
   */
  Set<Value> usersOfDifferentIterations() {
    BasicBlock meeting = postDominator();
    Set<Value> users = new HashSet<>();
    for (BasicBlock repeating : successorsOf(branch)) {
      Set<BasicBlock> region = reach(repeating, meeting);
      for (BasicBlock leaving : successorsOf(branch)) {
        if (!leaving.equals(repeating)) {
          region.forEach(block -> addUsers(block, reach(leaving, block), users));
        }
      }
    }
    return users;
  }

  /** Adds those users of a block's values that are in some places. A phi's use is on an edge. */
  private void addUsers(BasicBlock definer, Set<BasicBlock> places, Set<Value> users) {
    for (Instruction value : definer.instructions()) {
      for (Value user : value.users()) {
        if (user instanceof Phi phi
            ? takesOnEdgeFrom(phi, value, places)
            : places.contains(((Instruction) user).block())) {
          users.add(user);
        }
      }
    }
  }

  private boolean takesOnEdgeFrom(Phi phi, Value value, Set<BasicBlock> places) {
    for (int i = 0; i < phi.operandCount(); i++) {
      BasicBlock from = phi.incomingBlock(i);
      if (phi.operand(i).equals(value)
          && (places.contains(from) || (from.equals(branch) && places.contains(phi.block())))) {
        return true;
      }
    }
    return false;
  }

  /** The first block that all paths from the branch to an end of the function pass, if any. */
  private @Nullable BasicBlock postDominator() {
    if (!hasEnd(reachable)) {
      return null;
    }
    return reachable.stream()
        .filter(block -> branch.equals(dominators.parent(block)) && !hasEnd(reach(branch, block)))
        .findFirst()
        .orElse(null);
  }

  private boolean hasEnd(Set<BasicBlock> blocks) {
    return blocks.stream().anyMatch(block -> successorsOf(block).isEmpty());
  }

  /** The blocks on the paths from {@code start} that do not touch {@code avoided}. */
  private Set<BasicBlock> reach(BasicBlock start, @Nullable BasicBlock avoided) {
    Set<BasicBlock> found = new LinkedHashSet<>();
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (!block.equals(avoided) && found.add(block)) {
        pending.addAll(successorsOf(block));
      }
    }
    return found;
  }

  private List<BasicBlock> successorsOf(BasicBlock block) {
    return requireNonNull(successors.get(block));
  }
}
