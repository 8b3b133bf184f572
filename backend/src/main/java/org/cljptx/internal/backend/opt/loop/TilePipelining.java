package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.backend.analysis.Attendance;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.RegisterPressure;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.cljptx.internal.program.WorkGroups;

/**
 * Loads the next tile into registers while the work-group computes on this one.
 *
 * <pre>
 * for (k = 0; k < n; k++) { tile[id] = a[k];  barrier();  compute;  barrier(); }
 *
 * next = a[0];
 * for (k = 0; k < n; k++) {
 *   tile[id] = next;  if (k + 1 < n) next = a[k + 1];  barrier();  compute;  barrier();
 * }
 * </pre>
 *
 * The loads pass barriers, which is legal as in {@code EarlyLoads}: the whole group takes the same
 * way, and nothing on it stores to global memory. No load is made that the loop would not make.
 */
public final class TilePipelining implements FunctionPass {
  /** So few are worth it where the work on a tile is short, even if none are to spare. */
  private static final int FEW_REGISTERS = 4;

  /** A small launch leaves most of the register file unused, as do groups of one warp. */
  private static final int MANY_REGISTERS = 64;

  /** The most operations between a load and the store of its value. */
  private static final int LONGEST_CONVERSION = 6;

  private final boolean isKnownSmall;

  public TilePipelining(boolean isKnownSmall) {
    this.isKnownSmall = isKnownSmall;
  }

  @Override
  public boolean run(IrFunction function, PassContext context) {
    if (!Kernels.isKernel(function)
        || function.isUsed()
        || context.analyses(function).loops().stream().noneMatch(TilePipelining::isTileLoop)) {
      return false;
    }
    context.llvm().run(function, "loop-simplify");
    context.dropAnalyses(function);
    FunctionAnalyses analyses = context.analyses(function);
    List<Stage> stages = new ArrayList<>();
    for (Loop loop : analyses.loops()) {
      if (isTileLoop(loop) && stages.stream().noneMatch(stage -> loop.encloses(stage.loop))) {
        stageOf(loop, analyses)
            .filter(stage -> stage.registers() <= budget(loop, analyses))
            .filter(stage -> isUndisturbed(stage, analyses))
            .ifPresent(stages::add);
      }
    }
    stages.forEach(stage -> stage.moveAhead(context.builder()));
    if (!stages.isEmpty()) {
      context.llvm().run(function, "early-cse,adce,simplifycfg");
    }
    return true;
  }

  /** Whether a variable of the loop holds what the iteration before may have loaded. */
  static boolean hasPipelined(Loop loop) {
    return loop.variables().stream()
        .map(loop::nextValue)
        .filter(next -> next instanceof Phi)
        .flatMap(next -> next.operands().stream())
        .anyMatch(
            each -> each instanceof Instruction load && Effects.isPlainGlobal(Opcode.LOAD, load));
  }

  private static boolean isTileLoop(Loop loop) {
    List<Instruction> body = loop.instructions();
    return body.stream().anyMatch(NvvmIntrinsic.BARRIER0::isCalledBy)
        && body.stream().anyMatch(each -> fillsTile(each, loop))
        && Guards.isCounted(loop);
  }

  private static boolean fillsTile(Instruction load, Loop loop) {
    return Effects.isPlainGlobal(Opcode.LOAD, load)
        && loop.defines(load.address())
        && Iterations.isPredictable(loop, load.address(), new HashSet<>())
        && reachesLocalStore(load, loop, LONGEST_CONVERSION);
  }

  private static boolean reachesLocalStore(Value value, Loop loop, int steps) {
    if (!loop.defines(value) || loop.variables().contains(value)) {
      return false;
    }
    if (value.opcode() == Opcode.STORE) {
      return ((Instruction) value).address().type().isPointer(AddressSpace.LOCAL);
    }
    return steps > 0
        && value.users().stream().anyMatch(user -> reachesLocalStore(user, loop, steps - 1));
  }

  /**
   * An inner loop makes the wait matter little, and ptxas would take its registers for the tile.
   */
  private int budget(Loop loop, FunctionAnalyses analyses) {
    List<Integer> group = Kernels.requiredWorkGroupSize(loop.header().function());
    if (isKnownSmall
        || (!group.isEmpty() && group.stream().reduce(1, (a, b) -> a * b) <= WorkGroups.LANES)) {
      return MANY_REGISTERS;
    }
    return analyses.innermostLoops().contains(loop)
        ? Math.max(FEW_REGISTERS, analyses.registerPressure().spareIn(loop))
        : 0;
  }

  /** Takes the loads that come before the same barrier as the first. */
  private static Optional<Stage> stageOf(Loop loop, FunctionAnalyses analyses) {
    Dominators dominators = analyses.dominators();
    List<Instruction> own = analyses.ownInstructions(loop);
    List<Instruction> barriers =
        own.stream()
            .filter(NvvmIntrinsic.BARRIER0::isCalledBy)
            .filter(barrier -> Guards.alwaysRuns(barrier.block(), loop, dominators))
            .sorted((a, b) -> a.equals(b) ? 0 : precedes(a, b, dominators) ? -1 : 1)
            .toList();
    Map<Instruction, Stage> stages = new LinkedHashMap<>();
    for (Instruction load : own) {
      Guards guards =
          fillsTile(load, loop) ? Guards.of(load.block(), loop, dominators).orElse(null) : null;
      if (guards != null) {
        Instruction place =
            load.block().equals(guards.start())
                ? load
                : requireNonNull(guards.start().terminator());
        barriers.stream()
            .filter(barrier -> precedes(place, barrier, dominators))
            .findFirst()
            .ifPresent(
                barrier ->
                    stages
                        .computeIfAbsent(barrier, b -> new Stage(loop, b, new LinkedHashMap<>()))
                        .add(load, guards));
      }
    }
    return barriers.stream().filter(stages::containsKey).findFirst().map(stages::get);
  }

  private static boolean precedes(Instruction first, Instruction second, Dominators dominators) {
    if (!first.block().equals(second.block())) {
      return dominators.dominates(first.block(), second.block());
    }
    List<Instruction> block = first.block().instructions();
    return block.indexOf(first) < block.indexOf(second);
  }

  private static boolean isUndisturbed(Stage stage, FunctionAnalyses analyses) {
    if (stage.loads().stream().allMatch(load -> load.metadata("invariant.load") != null)) {
      return true;
    }
    Loop loop = stage.loop;
    var graph = new FlowGraph(loop.header().function());
    Set<BasicBlock> earlier = new HashSet<>(graph.ancestors(loop.header()));
    earlier.addAll(loop.blocks());
    return new Attendance(graph, analyses.likelyDivergence()).isFullIn(loop.preheader())
        && !analyses.likelyDivergence().isDivergent(requireNonNull(loop.exitTest()))
        && analyses.globalEffects().stream()
            .filter(effect -> earlier.contains(effect.block()))
            .allMatch(
                effect ->
                    NvvmIntrinsic.BARRIER0.isCalledBy(effect)
                        || PseudoOp.PREFETCH.isCalledBy(effect));
  }

  /** The loads that fill a tile, by what guards them, and the barrier that follows. */
  private record Stage(Loop loop, Instruction barrier, Map<Guards, List<Instruction>> groups) {
    void add(Instruction load, Guards guards) {
      groups.computeIfAbsent(guards, key -> new ArrayList<>()).add(load);
    }

    List<Instruction> loads() {
      return groups.values().stream().flatMap(List::stream).toList();
    }

    int registers() {
      return loads().stream().mapToInt(RegisterPressure::registersFor).sum();
    }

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
        paddedWithZero(load).ifPresent(padded -> padded.replaceWith(loaded));
        load.replaceWith(loaded);
      }
      // This comes last, as the loop does not know the blocks that it adds.
      first.forEach(copies -> copies.guard(builder));
      next.forEach(copies -> copies.guard(builder));
    }

    /** Finds {@code guard ? load : 0}, which is just what the next iteration is given. */
    private Optional<Phi> paddedWithZero(Instruction load) {
      return load.users().size() == 1
              && load.users().get(0) instanceof Phi join
              && load.block().successors().equals(List.of(join.block()))
              && !loop.variables().contains(join)
              && join.operands().stream().allMatch(each -> each.equals(load) || each.isZero())
          ? Optional.of(join).filter(phi -> phi.incomingValue(load.block()).equals(load))
          : Optional.empty();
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
