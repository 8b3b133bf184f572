package org.cljptx.internal.backend.opt.loop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.Induction;
import org.cljptx.internal.backend.analysis.LinearAddress;
import org.cljptx.internal.backend.analysis.MemorySystem;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Asks the cache for what a later iteration will load, in loops whose branches, barriers or inner
 * loops keep the load itself from moving. Only a small launch does so: in a large one other warps
 * fill the wait, and would evict the data.
 *
 * <pre>
 * for (i = 0; i < n; i++) {
 *   if (the launch is small && i + 4 < n) prefetch what iteration i + 4 loads;
 *   the original body
 * }
 * </pre>
 *
 * PTX does not say that a prefetch of a bad address is harmless, so only those are asked for that
 * the loop will load.
 */
public final class Prefetching implements FunctionPass {
  /** Up to here, each scheduler of a large GPU has one or two warps. */
  public static final int SMALL_LAUNCH = 32_768;

  /** The instructions that a lone warp runs while a load from memory is under way. */
  private static final int LATENCY = 400;

  private static final int MOST_ITERATIONS = 8;
  private static final int MOST_PREFETCHES = 20;

  /**
   * Of an inner loop, only so many iterations are prefetched. Its own unrolling serves the rest.
   */
  private static final int INNER_ITERATIONS = 8;

  private final boolean isKnownSmall;

  /**
   * @param isKnownSmall whether all launches are small. If not, the code tests that, which costs a
   *     large one some instructions and registers; so only loops that suggest a small one are taken
   */
  public Prefetching(boolean isKnownSmall) {
    this.isKnownSmall = isKnownSmall;
  }

  @Override
  public boolean run(IrFunction function, PassContext context) {
    FunctionAnalyses analyses = context.analyses(function);
    List<Plan> plans = new ArrayList<>();
    for (Loop loop : analyses.loops()) {
      if (plans.stream().noneMatch(plan -> loop.encloses(plan.loop))
          && Guards.isCounted(loop)
          && !loop.asksForFullUnrolling()
          && holdsLoadsBack(loop, analyses)) {
        var plan = new Plan(loop, analyses);
        if (plan.size() > 0 && plan.size() <= MOST_PREFETCHES && plan.gainsTime()) {
          plans.add(plan);
        }
      }
    }
    plans.forEach(plan -> plan.build(isKnownSmall, context.builder()));
    return !plans.isEmpty();
  }

  /** Other passes move the loads of the loops that this leaves. */
  private boolean holdsLoadsBack(Loop loop, FunctionAnalyses analyses) {
    List<Instruction> body = loop.instructions();
    if (body.stream().anyMatch(PseudoOp.PREFETCH::isCalledBy)) {
      return false;
    }
    if (body.stream().anyMatch(i -> i instanceof Call call && NvvmIntrinsic.synchronizes(call))) {
      return isKnownSmall;
    }
    if (analyses.loops().stream().anyMatch(loop::encloses)) {
      return isKnownSmall || hasRunTimeStride(loop);
    }
    return loop.blocks().size() > 1 && body.stream().anyMatch(Effects::disturbsGlobalMemory);
  }

  /** As in {@code i += get_global_size(0)}, with which a fixed launch serves any size. */
  private static boolean hasRunTimeStride(Loop loop) {
    Set<Value> control = new HashSet<>();
    Iterations.isPredictable(loop, StayCondition.atEndOf(loop).test(), control);
    return control.stream()
        .flatMap(value -> Induction.of(loop, value).stream())
        .anyMatch(counter -> !counter.amount().isConstant());
  }

  /** An address that an iteration loads from if the guards hold. */
  private record Target(Guards guards, Value address) {}

  /** The loads of an inner loop, which an outer iteration enters if the guards hold. */
  private record InnerLoads(Loop loop, Guards guards, List<Value> addresses) {}

  private static final class Plan {
    private final Loop loop;
    private final List<Target> own = new ArrayList<>();
    private final List<InnerLoads> inner = new ArrayList<>();

    Plan(Loop loop, FunctionAnalyses analyses) {
      this.loop = loop;
      for (Instruction load : globalLoadsOf(loop, analyses)) {
        if (own.size() <= MOST_PREFETCHES && advances(List.of(load.address()))) {
          Guards.of(load.block(), loop, analyses.dominators())
              .map(guards -> new Target(guards, load.address()))
              .filter(target -> own.stream().noneMatch(earlier -> covers(earlier, target)))
              .ifPresent(own::add);
        }
      }
      for (Loop nested : analyses.innermostLoops()) {
        if (loop.encloses(nested)
            && Guards.isCounted(nested)
            && areKnown(inputs(nested, test(nested)))) {
          List<Value> addresses =
              addressesIn(nested, analyses).stream()
                  .filter(address -> Iterations.isPredictable(nested, address))
                  .filter(address -> advances(inputs(nested, address)))
                  .toList();
          Guards.ofInner(nested, loop, analyses.dominators())
              .ifPresent(guards -> inner.add(new InnerLoads(nested, guards, addresses)));
        }
      }
    }

    private static List<Instruction> globalLoadsOf(Loop loop, FunctionAnalyses analyses) {
      return analyses.ownInstructions(loop).stream()
          .filter(each -> Effects.isPlainGlobal(Opcode.LOAD, each))
          .toList();
    }

    /** Whether the first mostly brings the second's data along. */
    private boolean covers(Target first, Target second) {
      DataLayout layout = loop.header().function().module().dataLayout();
      LinearAddress one = LinearAddress.of(first.address, layout);
      LinearAddress other = LinearAddress.of(second.address, layout);
      return first.guards.followFrom(second.guards)
          && one.variablePart().equals(other.variablePart())
          && Math.abs(one.offset() - other.offset()) < MemorySystem.SECTOR_BYTES;
    }

    private static List<Value> addressesIn(Loop loop, FunctionAnalyses analyses) {
      return globalLoadsOf(loop, analyses).stream()
          .filter(load -> loop.alwaysRuns(load.block(), analyses.dominators()))
          .map(Instruction::address)
          .distinct()
          .toList();
    }

    private static Value test(Loop nested) {
      return StayCondition.atEndOf(nested).test();
    }

    /** The values from outside an inner loop that a predictable value within it depends on. */
    private static List<Value> inputs(Loop nested, Value value) {
      Set<Value> slice = new HashSet<>();
      Iterations.isPredictable(nested, value, slice);
      return slice.isEmpty()
          ? List.of(value)
          : slice.stream()
              .flatMap(each -> each.operands().stream())
              .filter(operand -> !nested.defines(operand))
              .toList();
    }

    private boolean areKnown(List<Value> values) {
      return values.stream().allMatch(v -> Iterations.isPredictable(loop, v));
    }

    private boolean advances(List<Value> values) {
      return areKnown(values) && values.stream().anyMatch(loop::defines);
    }

    int size() {
      return own.size()
          + INNER_ITERATIONS * inner.stream().mapToInt(each -> each.addresses.size()).sum();
    }

    private int distance() {
      int work =
          loop.instructions().size()
              + INNER_ITERATIONS * inner.stream().mapToInt(s -> s.loop.instructions().size()).sum();
      return Math.max(1, Math.min(MOST_ITERATIONS, LATENCY / work));
    }

    /** A loop that loads one iteration ahead itself gains only by looking further. */
    boolean gainsTime() {
      return distance() > 1 || !TileLoads.hasMovedAheadIn(loop);
    }

    void build(boolean isKnownSmall, IrBuilder builder) {
      BasicBlock body = loop.header();
      IrModule module = body.function().module();
      int distance = distance();

      BasicBlock ahead = body.function().appendBlock("prefetch");
      builder.positionAtEnd(ahead);
      builder.setDebugLocation(loop.backEdge().debugLocation());
      var iterations = new Iterations(loop, builder, variable -> variable);
      iterations.leapTo(distance);
      Value willRun = StayCondition.atEndOf(loop).surelyHoldsFor(distance, iterations, builder);
      for (Target target : own) {
        Value address = iterations.in(distance, target.address);
        PseudoOp.prefetch(
            module, builder, address, target.guards.holdIn(distance, willRun, iterations, builder));
      }
      for (InnerLoads stream : inner) {
        Iterations steps = iterations.within(distance, stream.loop);
        Value isReached = stream.guards.holdIn(distance, willRun, iterations, builder);
        for (int step = 0; step < INNER_ITERATIONS && !stream.addresses.isEmpty(); step++) {
          for (Value address : stream.addresses) {
            PseudoOp.prefetch(module, builder, steps.in(step, address), isReached);
          }
          Value repeats = StayCondition.atEndOf(stream.loop).holdsIn(step, steps, builder);
          isReached = StayCondition.both(isReached, repeats, builder);
        }
      }

      BasicBlock header = body.splitOffHead(body.instructions().get(body.phis().size()));
      ahead.moveAfter(header);
      builder.branch(body);
      builder.positionAtEnd(header);
      Value isSmall =
          isKnownSmall ? module.context().constants().bool(true) : isSmallLaunch(module, builder);
      builder.branch(isSmall, ahead, body);
    }
  }

  /** Later passes take this out of the loop. */
  private static Value isSmallLaunch(IrModule module, IrBuilder builder) {
    Constants constants = module.context().constants();
    Value threads = constants.i32(1);
    for (int axis = 0; axis < 3; axis++) {
      for (SpecialRegister size :
          List.of(SpecialRegister.localSize(axis), SpecialRegister.groupCount(axis))) {
        threads = builder.binary(Opcode.MUL, threads, builder.call(module.intrinsic(size)));
      }
    }
    return builder.compare(IntPredicate.ULE, threads, constants.i32(SMALL_LAUNCH));
  }
}
