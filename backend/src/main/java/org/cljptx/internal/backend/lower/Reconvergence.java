package org.cljptx.internal.backend.lower;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Makes the active lanes of a warp those that the program's control flow says they are.
 *
 * <p>Shuffles, votes and ballots work among the lanes that reach them. {@code activemask} gives the
 * lanes that happen to run together, and from sm_70 on those may be fewer: after a divergent loop,
 * nothing has to bring them together again. So the set is computed instead. A kernel starts with
 * all lanes; a branch splits the set by a ballot; a block that runs once for each run of an earlier
 * one has that one's set; and a loop goes on with the lanes that take its back edge. The
 * instructions that take the set then wait for its lanes. Only where paths join otherwise is the
 * hardware asked.
 *
 * <p>Below sm_70 no instruction waits: the lanes that it names must already run together. There the
 * hardware's answer is the only valid one.
 *
 * <p>No pass that simplifies control flow may follow.
 */
public final class Reconvergence implements ModulePass {

  private static final int ALL_LANES = -1;

  private record Edge(BasicBlock from, BasicBlock to) {}

  @Override
  public void run(IrModule module, PassContext context) {
    LinkOptions options = context.options();
    Passes passes = context.llvm();
    IrFunction activeMask = module.function(NvvmIntrinsic.ACTIVEMASK.baseName());
    if (activeMask == null || !options.architecture().schedulesLanesIndependently()) {
      return;
    }
    // A callee could only ask the hardware, and not even bar.warp.sync keeps lanes together.
    Set<IrFunction> askers = CallGraph.withCallers(List.of(activeMask));
    InlinedSizes.check(module, askers, "functions that shuffle or vote");
    Kernels.absorb(module, askers, passes);
    Set<IrFunction> waiting =
        CallGraph.withCallers(
            module.functions().stream()
                .filter(f -> f.isIntrinsic() && f.attributes().has("convergent"))
                .toList());
    for (IrFunction function : module.definedFunctions()) {
      if (!questions(function).isEmpty()) {
        // Unoptimised code joins paths where the source does not, as at "case 1: case 2:".
        passes.run(
            function, options.isOptimizing() ? "loop-simplify" : "simplifycfg,loop-simplify");
        new LaneSets(function, waiting).answerQuestions();
      }
    }
  }

  private static List<Call> questions(IrFunction function) {
    return function.instructions().stream()
        .filter(NvvmIntrinsic.ACTIVEMASK::isCalledBy)
        .map(Call.class::cast)
        .toList();
  }

  private static boolean takesLanes(Call call) {
    return NvvmIntrinsic.shuffles(call) || NvvmIntrinsic.VOTE_BALLOT_SYNC.isCalledBy(call);
  }

  private static Set<BasicBlock> blocksWith(IrFunction function, Predicate<Instruction> isSought) {
    return function.instructions().stream()
        .filter(isSought)
        .map(Instruction::block)
        .collect(toSet());
  }

  private static boolean mayCall(Instruction instruction, Set<IrFunction> functions) {
    return instruction instanceof Call call
        && (!(call.callee() instanceof IrFunction callee)
            || functions.contains(callee)
            || PseudoOp.of(callee).isPresent());
  }

  private static Instruction firstAfterPhis(BasicBlock block) {
    return block.instructions().stream()
        .filter(instruction -> !(instruction instanceof Phi))
        .findFirst()
        .orElseThrow();
  }

  /** Computes the active lanes of one function's blocks. */
  private static final class LaneSets {

    private final IrFunction function;

    private final Set<BasicBlock> returningBlocks;

    /** The blocks that wait for other lanes. */
    private final Set<BasicBlock> waitingBlocks;

    private final IrModule module;
    private final Constants constants;
    private final IrBuilder builder;
    private final FlowGraph graph;
    private final Map<BasicBlock, Value> lanesOfBlocks = new HashMap<>();
    private final Map<Edge, Value> lanesOfEdges = new HashMap<>();

    LaneSets(IrFunction function, Set<IrFunction> waiting) {
      this.function = function;
      this.returningBlocks =
          blocksWith(function, instruction -> instruction.opcode() == Opcode.RET);
      this.waitingBlocks = blocksWith(function, instruction -> mayCall(instruction, waiting));
      this.module = function.module();
      this.constants = module.context().constants();
      this.builder = module.context().newBuilder();
      this.graph = new FlowGraph(function);
    }

    private void answerQuestions() {
      for (Call call : questions(function)) {
        Value lanes = lanesOf(call.block());
        builder.positionBefore(call);
        replaceActiveMask(call, lanes);
      }
    }

    /** A set may name lanes that a short warp lacks, which only the warp's instructions ignore. */
    private void replaceActiveMask(Call call, Value lanes) {
      for (Value user : call.users()) {
        if (user instanceof Call exchange && takesLanes(exchange) && call.equals(user.operand(0))) {
          exchange.setOperand(0, lanes);
        }
      }
      call.replaceWith(call.isUsed() ? ballot(lanes, constants.bool(true)) : lanes);
    }

    private Value lanesOf(BasicBlock block) {
      Value lanes = lanesOfBlocks.get(block);
      if (lanes == null) {
        lanes = computeLanes(block);
        lanesOfBlocks.put(block, lanes);
      }
      return lanes;
    }

    private Value computeLanes(BasicBlock block) {
      if (block.equals(function.entry()) && Kernels.isKernel(function)) {
        return constants.i32(ALL_LANES);
      }
      BasicBlock equivalent = graph.earlierEquivalent(block, returningBlocks::contains);
      if (equivalent != null) {
        return lanesOf(equivalent);
      }
      List<BasicBlock> sources = graph.predecessors(block).stream().distinct().toList();
      if (sources.size() == 1 && graph.dominators().isReachable(block)) {
        Value all = graph.repeatsWithout(sources.get(0), block) ? lanesThatComeOrEnd(block) : null;
        return all != null ? all : lanesOf(new Edge(sources.get(0), block));
      }
      if (sources.size() == 2
          && sources.stream().anyMatch(from -> graph.dominators().dominates(block, from))) {
        return lanesOfLoop(block);
      }
      Value all = lanesThatComeOrEnd(block);
      if (all != null) {
        return all;
      }
      builder.positionBefore(firstAfterPhis(block));
      return builder.call(module.intrinsic(NvvmIntrinsic.ACTIVEMASK));
    }

    /**
     * Lanes that come out of a loop in different rounds, or by different paths, can still wait for
     * one another if all that go elsewhere go straight on to end the kernel, since nothing waits
     * for a lane that has ended.
     */
    private @Nullable Value lanesThatComeOrEnd(BasicBlock block) {
      if (!Kernels.isKernel(function)) {
        return null;
      }
      Set<BasicBlock> onTheWay = graph.ancestors(block);
      BasicBlock earlier =
          graph.earlierEquivalent(
              block, other -> waitingBlocks.contains(other) && !onTheWay.contains(other));
      return earlier == null ? null : lanesOf(earlier);
    }

    private Value lanesOfLoop(BasicBlock header) {
      builder.positionBefore(requireNonNull(header.first()));
      Phi lanes = builder.phi(module.context().types().i32());
      lanesOfBlocks.put(header, lanes);
      for (BasicBlock from : graph.predecessors(header)) {
        lanes.addIncoming(lanesOf(new Edge(from, header)), from);
      }
      return lanes;
    }

    private Value lanesOf(Edge edge) {
      Value before = lanesOf(edge.from());
      if (edge.from().successors().size() == 1) {
        return before;
      }
      return lanesOfEdges.computeIfAbsent(edge, key -> ballot(before, isTaken(edge)));
    }

    /** Leaves the builder before the terminator that the edge belongs to. */
    private Value isTaken(Edge edge) {
      Instruction terminator = requireNonNull(edge.from().terminator());
      builder.positionBefore(terminator);
      Value selector = terminator.operand(0);
      List<Value> leadsThere =
          edge.from().successors().stream()
              .map(to -> constants.bool(to.equals(edge.to())))
              .toList();
      if (terminator.opcode() == Opcode.BR) {
        return builder.select(selector, leadsThere.get(0), leadsThere.get(1));
      }
      Value isTaken = leadsThere.get(0);
      for (int i = 1; i < leadsThere.size(); i++) {
        Value matches = builder.compare(IntPredicate.EQ, selector, terminator.operand(2 * i));
        isTaken = builder.select(matches, leadsThere.get(i), isTaken);
      }
      return isTaken;
    }

    private Value ballot(Value lanes, Value predicate) {
      return builder.call(module.intrinsic(NvvmIntrinsic.VOTE_BALLOT_SYNC), lanes, predicate);
    }
  }
}
