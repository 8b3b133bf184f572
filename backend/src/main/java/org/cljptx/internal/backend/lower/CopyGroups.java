package org.cljptx.internal.backend.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Sorts asynchronous copies into groups, and counts the groups between an event and a wait.
 *
 * <p>A copy joins the event that it is given, so any wait might be for it. Only a chain is known to
 * be apart from all earlier events: its first copy is given no event, and each hands its own to the
 * next alone. A chain makes one group, as does each copy outside of one.
 */
final class CopyGroups {
  private final Set<Call> copies;
  private final Set<Call> insideChains = new HashSet<>();
  private final Set<Call> endsOfChains = new HashSet<>();

  /** A place on a path back from a wait, where the event has the given name. */
  private record Place(Instruction before, Value event) {}

  /** {@code isComplete} if the path has reached a copy that may have the event. */
  private record Path(Place place, int groups, boolean isComplete) {}

  /** {@code copies} take an event as their first operand, and give one. */
  CopyGroups(List<Call> copies) {
    this.copies = Set.copyOf(copies);
    for (Call first : copies) {
      if (first.operand(0).isZero()) {
        followChain(first);
      }
    }
  }

  boolean endsGroup(Call copy) {
    return !insideChains.contains(copy);
  }

  /** The fewest groups on any path from the latest copy with {@code event} to {@code wait}. */
  int leastSince(Value event, Instruction wait) {
    var paths = new PriorityQueue<>(Comparator.comparingInt(Path::groups));
    Set<Place> seen = new HashSet<>();
    paths.add(new Path(new Place(wait, event), 0, false));
    while (!paths.isEmpty()) {
      Path path = paths.remove();
      if (path.isComplete()) {
        return path.groups();
      }
      if (seen.add(path.place())) {
        paths.addAll(throughBlock(path));
      }
    }
    return 0;
  }

  private List<Path> throughBlock(Path path) {
    BasicBlock block = path.place().before().block();
    Value event = path.place().event();
    List<Instruction> instructions = block.instructions();
    int groups = path.groups();
    boolean isComplete = !(event instanceof Instruction);
    for (int i = instructions.indexOf(path.place().before()) - 1; i >= 0 && !isComplete; i--) {
      Instruction earlier = instructions.get(i);
      isComplete = earlier.equals(event) ? !(event instanceof Phi) : mayJoinAnyEvent(earlier);
      groups += !isComplete && endsOfChains.contains(earlier) ? 1 : 0;
    }
    if (isComplete) {
      return List.of(new Path(path.place(), groups, true));
    }
    int total = groups;
    return block.predecessors().stream()
        .map(from -> new Path(endOf(from, block, event), total, false))
        .toList();
  }

  private static Place endOf(BasicBlock from, BasicBlock to, Value event) {
    Value before =
        event instanceof Phi phi && phi.block().equals(to) ? phi.incomingValue(from) : event;
    return new Place(requireNonNull(from.terminator()), before);
  }

  private boolean mayJoinAnyEvent(Instruction instruction) {
    if (!(instruction instanceof Call call) || !(call.callee() instanceof IrFunction callee)) {
      return false;
    }
    return copies.contains(call)
        ? !insideChains.contains(call) && !endsOfChains.contains(call)
        : !callee.isDeclaration();
  }

  /** A program that drops an event counts on some other wait to cover the copy, and so it does. */
  private void followChain(Call first) {
    Set<Call> inner = new HashSet<>();
    Call last = first;
    while (last.users().size() == 1
        && last.users().get(0) instanceof Call next
        && copies.contains(next)
        && !repeatsWithout(next.block(), last.block())) {
      inner.add(last);
      last = next;
    }
    if (last.isUsed()) {
      insideChains.addAll(inner);
      endsOfChains.add(last);
    }
  }

  /** Whether {@code block} can run twice with no run of {@code other} between. */
  private static boolean repeatsWithout(BasicBlock block, BasicBlock other) {
    Set<BasicBlock> seen = new HashSet<>(Set.of(other));
    Deque<BasicBlock> work = new ArrayDeque<>(block.successors());
    while (!work.isEmpty()) {
      BasicBlock next = work.pop();
      if (seen.add(next)) {
        work.addAll(next.successors());
      }
    }
    return !block.equals(other) && seen.contains(block);
  }
}
