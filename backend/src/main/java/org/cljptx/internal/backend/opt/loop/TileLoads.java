package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.InstructionOrder;
import org.cljptx.internal.backend.analysis.RegisterPressure;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** Loads of a loop that come before one barrier, and can be made an iteration earlier. */
final class TileLoads {
  private final Loop loop;
  private final Instruction barrier;
  private final Map<Guards, List<Instruction>> groups = new LinkedHashMap<>();

  /** Those whose only user is {@code guard ? load : 0}, which is what an iteration is handed. */
  private final Set<Instruction> padded = new HashSet<>();

  private TileLoads(Loop loop, Instruction barrier) {
    this.loop = loop;
    this.barrier = barrier;
  }

  /**
   * Takes the wanted loads that come before the same barrier as the first.
   *
   * @param isWanted holds only for loads with predictable addresses
   */
  static Optional<TileLoads> firstIn(
      Loop loop, Predicate<Instruction> isWanted, FunctionAnalyses analyses) {
    Dominators dominators = analyses.dominators();
    InstructionOrder order = analyses.order();
    List<Instruction> own = analyses.ownInstructions(loop);
    List<Guarded> loads =
        own.stream()
            .filter(isWanted)
            .flatMap(
                load ->
                    Guards.of(load.block(), loop, dominators).stream()
                        .map(guards -> new Guarded(load, guards)))
            .toList();
    Instruction start = order.earliest(loads.stream().map(Guarded::start).toList()).orElse(null);
    if (start == null) {
      return Optional.empty();
    }
    List<Instruction> barriers =
        own.stream()
            .filter(NvvmIntrinsic.BARRIER0::isCalledBy)
            .filter(barrier -> loop.alwaysRuns(barrier.block(), dominators))
            .filter(barrier -> order.precedes(start, barrier))
            .toList();
    return order
        .earliest(barriers)
        .map(
            barrier -> {
              var tile = new TileLoads(loop, barrier);
              loads.stream()
                  .filter(each -> order.precedes(each.start(), barrier))
                  .forEach(each -> tile.add(each, analyses.flowGraph()));
              return tile;
            });
  }

  private void add(Guarded guarded, FlowGraph graph) {
    groups.computeIfAbsent(guarded.guards, key -> new ArrayList<>()).add(guarded.load);
    if (isPaddedWithZero(guarded.load, graph)) {
      padded.add(guarded.load);
    }
  }

  /** A variable of an inner loop looks the same, but turns to zero after the load has run. */
  private boolean isPaddedWithZero(Instruction load, FlowGraph graph) {
    return load.users().size() == 1
        && load.users().get(0) instanceof Phi join
        && load.block().successors().equals(List.of(join.block()))
        && join.operands().stream().allMatch(each -> each.equals(load) || each.isZero())
        && join.incomingValue(load.block()).equals(load)
        && !loop.variables().contains(join)
        && !graph.repeatsWithout(join.block(), loop.header());
  }

  Loop loop() {
    return loop;
  }

  List<Instruction> loads() {
    return groups.values().stream().flatMap(List::stream).toList();
  }

  int registers() {
    return RegisterPressure.registersFor(loads());
  }

  /** Whether a variable of the loop holds what the iteration before may have loaded. */
  static boolean hasMovedAheadIn(Loop loop) {
    return loop.variables().stream()
        .map(loop::nextValue)
        .filter(next -> next instanceof Phi)
        .flatMap(next -> next.operands().stream())
        .anyMatch(
            each -> each instanceof Instruction load && Effects.isPlainGlobal(Opcode.LOAD, load));
  }

  /**
   * Makes the loads for the first iteration before the loop, and each later one before the barrier
   * of the iteration before.
   */
  void moveAhead(IrBuilder builder) {
    builder.positionBefore(requireNonNull(loop.preheader().terminator()));
    Value always = builder.context().constants().bool(true);
    var atEntry = new Iterations(loop, builder, loop::initialValue);
    List<Copies> first = copy(0, always, atEntry, builder);

    builder.positionBefore(barrier);
    var ahead = new Iterations(loop, builder, variable -> variable);
    Value repeats = StayCondition.atEndOf(loop).holdsIn(0, ahead, builder);
    List<Copies> next = copy(1, repeats, ahead, builder);

    for (Instruction load : loads()) {
      builder.positionAtStart(loop.header());
      Phi loaded = builder.phi(load.type());
      loaded.addIncoming(atEntry.in(0, load), loop.preheader());
      loaded.addIncoming(ahead.in(1, load), loop.backEdge().block());
      if (padded.contains(load)) {
        ((Phi) load.users().get(0)).replaceWith(loaded);
      }
      load.replaceWith(loaded);
    }
    // This comes last, as the loop does not know the blocks that it adds.
    first.forEach(copies -> copies.guard(builder));
    next.forEach(copies -> copies.guard(builder));
  }

  /** Copies all addresses and conditions, and then the loads, as yet unguarded. */
  private List<Copies> copy(int iteration, Value runs, Iterations iterations, IrBuilder builder) {
    loads().forEach(load -> iterations.in(iteration, load.address()));
    Map<Guards, Value> conditions = new LinkedHashMap<>();
    for (Guards guards : groups.keySet()) {
      conditions.put(guards, guards.holdIn(iteration, runs, iterations, builder));
    }
    List<Copies> copies = new ArrayList<>();
    groups.forEach(
        (guards, loads) ->
            copies.add(
                new Copies(
                    requireNonNull(conditions.get(guards)),
                    loads.stream()
                        .map(load -> (Instruction) iterations.in(iteration, load))
                        .toList())));
    return copies;
  }

  private record Guarded(Instruction load, Guards guards) {
    /** The last instruction on the way to the load that every iteration runs. */
    Instruction start() {
      return load.block().equals(guards.start())
          ? load
          : requireNonNull(guards.start().terminator());
    }
  }

  /** Adjacent loads that may run only if a condition holds. */
  private record Copies(Value condition, List<Instruction> loads) {
    void guard(IrBuilder builder) {
      BasicBlock after = loads.get(0).block();
      BasicBlock before = after.splitOffHead(loads.get(0));
      BasicBlock taken = after.function().appendBlock("next.tile");
      taken.moveAfter(before);
      builder.positionAtEnd(before);
      builder.branch(condition, taken, after);
      loads.forEach(load -> load.moveToEndOf(taken));
      builder.positionAtEnd(taken);
      builder.branch(after);
      builder.positionAtStart(after);
      for (Instruction load : loads) {
        Phi value = builder.phi(load.type());
        load.replaceAllUsesWith(value);
        value.addIncoming(load, taken);
        value.addIncoming(builder.context().constants().zero(load.type()), before);
      }
    }
  }
}
