package org.cljptx.internal.backend.opt;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.analysis.Attendance;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.program.WorkGroups;

/** Finds the barriers of a one-dimensional group around which only its first warp does anything. */
final class FirstWarp {
  private final FlowGraph graph;
  private final Attendance attendance;

  FirstWarp(FunctionAnalyses analyses) {
    this.graph = analyses.flowGraph();
    this.attendance = analyses.attendance();
  }

  /**
   * Whether no other warp touches memory between this barrier and the ones before and after it. So
   * whatever other warps do lies between two barriers that stay.
   */
  boolean isAloneAround(Instruction barrier) {
    List<Instruction> block = barrier.block().instructions();
    int place = block.indexOf(barrier);
    return attendance.isFullIn(barrier.block())
        && isAlone(barrier.block(), block.subList(place + 1, block.size()), true, new HashSet<>())
        && isAlone(barrier.block(), block.subList(0, place), false, new HashSet<>());
  }

  /** Follows all paths through a part of a block and beyond, as far as the next barriers. */
  private boolean isAlone(
      BasicBlock block, List<Instruction> part, boolean forwards, Set<BasicBlock> seen) {
    for (int i = 0; i < part.size(); i++) {
      Instruction step = part.get(forwards ? i : part.size() - 1 - i);
      if (NvvmIntrinsic.BARRIER0.isCalledBy(step)) {
        return true;
      }
      if ((step.opcode() == Opcode.LOAD
              || Effects.writesMemory(step)
              || step.opcode() == Opcode.FENCE)
          && !isOnlyForIt(block)) {
        return false;
      }
    }
    return (forwards ? block.successors() : graph.predecessors(block))
        .stream()
            .allMatch(
                next -> !seen.add(next) || isAlone(next, next.instructions(), forwards, seen));
  }

  private boolean isOnlyForIt(BasicBlock block) {
    BasicBlock parent = graph.dominators().parent(block);
    return parent != null
        && ((graph.predecessors(block).equals(List.of(parent)) && admitsOnlyIt(parent, block))
            || isOnlyForIt(parent));
  }

  /** Whether an edge is taken only with a local id below 32. */
  private static boolean admitsOnlyIt(BasicBlock from, BasicBlock to) {
    Instruction branch = requireNonNull(from.terminator());
    if (branch.opcode() != Opcode.BR
        || from.successors().size() != 2
        || !(branch.operand(0) instanceof Instruction test)
        || test.opcode() != Opcode.ICMP
        || !SpecialRegister.TID_X.isCalledBy(test.operand(0))) {
      return false;
    }
    long bound = test.operand(1).asInteger().orElse(-1);
    boolean holds = from.successors().get(0).equals(to);
    return bound >= 0
        && switch (test.intPredicate()) {
          case ULT, SLT -> holds && bound <= WorkGroups.LANES;
          case EQ -> holds && bound < WorkGroups.LANES;
          case UGT, SGT, NE -> !holds && bound < WorkGroups.LANES;
          default -> false;
        };
  }
}
