package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.LikelyDivergence;
import org.cljptx.internal.backend.analysis.RegisterPressure;
import org.cljptx.internal.backend.lower.KernelDirectives;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Unrolls two kinds of loop so as to load for several iterations at once:
 *
 * <ul>
 *   <li>those that step by a run-time value or a long stride, such as the global size. LLVM often
 *       cannot count their trips, and they then keep just one load in flight;
 *   <li>those that read consecutive scalars, as a dot product does. Where the address turns out to
 *       be aligned, one wide load replaces up to four.
 * </ul>
 *
 * <p>A guard runs the exit test ahead. While it shows that enough iterations remain, a fast body
 * does them together, loads first; a rolled loop does the rest. Where wide loads are not possible,
 * or the loop is too short, the original runs instead.
 */
public final class LookaheadUnroller implements FunctionPass {
  private static final int LARGEST_BODY = 64;

  /** A body this small is unrolled by eight if it has wide loads; any other by four. */
  private static final int SMALL_BODY = 24;

  /** A constant step of this length is taken for the size of a work-group or of the range. */
  private static final int SHORTEST_STRIDE = 16;

  /** The most that the loads of a body unrolled by eight may hold in registers. */
  private static final int BYTES_IN_FLIGHT = 64;

  private static final int USUAL_FACTOR = 4;
  private static final int ADDRESS_REGISTERS = 2;

  private static final String WIDE_LOADS =
      "loop reads several iterations' values with one load, where their address is aligned";

  @Override
  public boolean run(IrFunction function, PassContext context) {

    List<Loop> loops =
        context.analyses(function).loops().stream()
            .filter(LookaheadUnroller::hasSimpleShape)
            .toList();
    if (loops.isEmpty()) {
      return false;
    }
    FunctionAnalyses analyses = context.analyses(function);
    LikelyDivergence divergence = analyses.likelyDivergence();
    Set<Loop> crowded = crowdedGathers(function, loops, analyses);
    boolean changed = false;
    for (Loop loop : loops) {
      Value test = loop.exitTest();
      Set<Value> control = new HashSet<>();
      if (test != null && Iterations.isPredictable(loop, test, control)) {
        var unroller = new Unrolling(loop, divergence, context.builder());
        if (!unroller.contiguous.isEmpty() || unroller.stridesThroughGlobalMemory(control)) {
          if (!unroller.contiguous.isEmpty()) {
            context.remarks().add(loop, Remark.Topic.VECTORIZATION, WIDE_LOADS);
          }
          if (crowded.contains(loop) && unroller.contiguous.isEmpty()) {
            KernelDirectives.keepLoadsEarly(function);
          }
          unroller.unroll(!divergence.isDivergent(test));
          changed = true;
        }
      }
    }
    return changed;
  }

  /**
   * The loops that load through a loaded index, as in {@code x[column[i]]}, and have no registers
   * for several iterations. ptxas would run those in turn, with two waits for each.
   */
  private static Set<Loop> crowdedGathers(
      IrFunction function, List<Loop> loops, FunctionAnalyses analyses) {
    Set<Loop> crowded = new HashSet<>();
    for (Loop loop : loops) {
      List<Instruction> loads =
          loop.instructions().stream().filter(i -> Effects.isPlainGlobal(Opcode.LOAD, i)).toList();
      int registers =
          loads.stream()
              .mapToInt(load -> ADDRESS_REGISTERS + RegisterPressure.registersFor(load))
              .sum();
      if (loads.stream().anyMatch(load -> !Iterations.isPredictable(loop, load.address()))
          && (USUAL_FACTOR - 1) * registers > analyses.registerPressure().spareIn(loop)) {
        crowded.add(loop);
      }
    }
    return crowded.isEmpty() || KernelDirectives.mayKeepLoadsEarly(function, analyses)
        ? crowded
        : Set.of();
  }

  private static boolean hasSimpleShape(Loop loop) {
    return loop.blocks().size() == 1
        && !loop.hasUnrollHint()
        && loop.preheader().successors().size() == 1
        && loop.instructions().size() <= LARGEST_BODY
        && loop.instructions().stream().noneMatch(Effects::disturbsGlobalMemory);
  }

  private static BasicBlock blockAfter(BasicBlock previous, String name) {
    BasicBlock block = previous.function().appendBlock(name);
    block.moveAfter(previous);
    return block;
  }

  /** The plan for one loop, which must be in loop-simplify and LCSSA form. */
  private static final class Unrolling {

    private final Loop loop;
    private final StayCondition repetition;
    private final IrBuilder builder;
    private final IrModule module;
    private final List<Instruction> body;

    /** The loads that may move to the start of the fast body. */
    private final List<Instruction> earlyLoads;

    private final List<ContiguousLoad> contiguous;
    private final int factor;

    Unrolling(Loop loop, LikelyDivergence divergence, IrBuilder builder) {
      this.loop = loop;
      this.repetition = StayCondition.atEndOf(loop);
      this.builder = builder;
      this.module = loop.header().function().module();
      this.body = loop.instructions();
      this.earlyLoads = body.stream().filter(this::mayLoadEarly).toList();
      List<ContiguousLoad> matches =
          earlyLoads.stream().flatMap(load -> ContiguousLoad.match(loop, load).stream()).toList();
      // Of neighbours such as a[i] and a[i + 1], not all can be aligned.
      boolean neighbours =
          matches.stream().map(ContiguousLoad::base).distinct().count() < matches.size()
              && matches.stream().anyMatch(ContiguousLoad::hasOddOffset);
      this.contiguous = neighbours || areIncidental(matches, divergence) ? List.of() : matches;
      long bytes =
          earlyLoads.stream().mapToLong(load -> module.dataLayout().sizeOf(load.type())).sum();
      this.factor =
          !contiguous.isEmpty() && body.size() <= SMALL_BODY && 8 * bytes <= BYTES_IN_FLIGHT
              ? 8
              : USUAL_FACTOR;
    }

    /**
     * A load that is the same for the whole warp, such as a filter's weight, costs little beside
     * one that is not. Left alone, the loop gets more of those in flight, and needs no vote.
     */
    private boolean areIncidental(List<ContiguousLoad> matches, LikelyDivergence divergence) {
      return matches.stream().noneMatch(match -> divergence.isDivergent(match.load().address()))
          && body.stream()
              .anyMatch(
                  load ->
                      Effects.isImageRead(load)
                          || (Effects.isPlainGlobal(Opcode.LOAD, load)
                              && divergence.isDivergent(load.address())));
    }

    private boolean stridesThroughGlobalMemory(Set<Value> control) {
      return earlyLoads.stream()
              .anyMatch(load -> load.address().type().isPointer(AddressSpace.GLOBAL))
          && control.stream().anyMatch(this::isStride);
    }

    private boolean isStride(Value value) {
      if (value.opcode() == Opcode.ADD && value.operand(1).asInteger().isPresent()) {
        long step = value.operand(1).asInteger().getAsLong();
        return (step >= SHORTEST_STRIDE || step <= -SHORTEST_STRIDE)
            && loop.variables().stream().map(loop::nextValue).anyMatch(value::equals);
      }
      return (value.opcode() == Opcode.ADD || value.opcode() == Opcode.GET_ELEMENT_PTR)
          && value.operands().stream()
              .anyMatch(operand -> !operand.isConstant() && !loop.defines(operand));
    }

    private boolean mayLoadEarly(Instruction load) {
      if (load.opcode() != Opcode.LOAD || !Iterations.isPredictable(loop, load.address())) {
        return false;
      }
      return switch (load.address().type().addressSpace()) {
        case AddressSpace.GLOBAL, AddressSpace.CONSTANT -> true;
        case AddressSpace.LOCAL -> body.stream().noneMatch(Effects::writesMemory);
        default -> false;
      };
    }

    private void unroll(boolean isUniform) {
      BasicBlock original = loop.preheader();
      BasicBlock start = original.splitOffHead(requireNonNull(original.terminator()));
      BasicBlock guard = blockAfter(start, "lookahead");
      BasicBlock fast = blockAfter(guard, "unrolled");
      BasicBlock rest = blockAfter(fast, "rest");
      builder.positionAtEnd(start);
      builder.setDebugLocation(loop.backEdge().debugLocation());
      if (contiguous.isEmpty()) {
        builder.branch(guard);
      } else {
        if (isUniform) {
          // A short loop is spared the vote.
          BasicBlock vote = blockAfter(start, "vote");
          builder.branch(
              allRepeat(new Iterations(loop, builder, loop::initialValue)), vote, original);
          builder.positionAtEnd(vote);
        }
        builder.branch(isAlignedInWarp(), guard, original);
      }

      Map<Phi, Phi> variables = startLoop(guard, builder.block(), loop::initialValue);
      var iterations =
          new Iterations(loop, builder, variable -> requireNonNull(variables.get(variable)));
      builder.branch(allRepeat(iterations), fast, rest);
      builder.positionAtEnd(fast);
      contiguous.forEach(
          match ->
              match.loadWide(
                  factor, i -> iterations.in(i, match.load().address()), iterations, builder));
      iterations.copy(earlyLoads, factor);
      endLoop(guard, variables, iterations, factor);

      Map<Phi, Phi> resumed =
          startLoop(rest, guard, variable -> requireNonNull(variables.get(variable)));
      endLoop(
          rest,
          resumed,
          new Iterations(loop, builder, variable -> requireNonNull(resumed.get(variable))),
          1);
      Loop.forbidUnrolling(requireNonNull(rest.terminator()));
    }

    /** Begins a copy of the loop at {@code header}, and returns the copy of each variable. */
    private Map<Phi, Phi> startLoop(
        BasicBlock header, BasicBlock entry, Function<Phi, Value> first) {
      builder.positionAtEnd(header);
      Map<Phi, Phi> variables = new LinkedHashMap<>();
      for (Phi variable : loop.variables()) {
        Phi copy = builder.phi(variable.type());
        copy.addIncoming(first.apply(variable), entry);
        variables.put(variable, copy);
      }
      return variables;
    }

    /** Does {@code count} iterations in the current block, and then repeats or leaves the copy. */
    private void endLoop(
        BasicBlock header, Map<Phi, Phi> variables, Iterations iterations, int count) {
      iterations.copy(body.subList(0, body.size() - 1), count);
      BasicBlock latch = builder.block();
      BasicBlock exit = loop.header().successors().get(loop.repeatsWhen() ? 1 : 0);
      for (Phi result : exit.phis()) {
        result.addIncoming(iterations.in(count - 1, result.incomingValue(loop.header())), latch);
      }
      variables.forEach(
          (variable, copy) ->
              copy.addIncoming(iterations.in(count - 1, loop.nextValue(variable)), latch));
      builder.branch(repetition.holdsIn(count - 1, iterations, builder), header, exit);
    }

    /**
     * A warp that split over alignment would run both loops, one after the other; hence the vote.
     */
    private Value isAlignedInWarp() {
      Constants constants = module.context().constants();
      var first = new Iterations(loop, builder, loop::initialValue);
      Value lowBits = constants.i32(0);
      for (ContiguousLoad match : contiguous) {
        for (Value pointer : List.of(match.base(), match.load().address())) {
          Value bits = builder.cast(Opcode.PTR_TO_INT, first.in(0, pointer), lowBits.type());
          Value mask = constants.i32(match.lanes(factor) * match.size() - 1);
          lowBits = builder.binary(Opcode.OR, lowBits, builder.binary(Opcode.AND, bits, mask));
        }
      }
      Value isAligned = builder.compare(IntPredicate.EQ, lowBits, constants.i32(0));
      return PseudoOp.allActiveLanes(module, builder, isAligned);
    }

    /** Whether all but the last of the fast body's iterations are followed by another. */
    private Value allRepeat(Iterations iterations) {
      return repetition.holdsFor(factor - 1, iterations, builder);
    }
  }
}
