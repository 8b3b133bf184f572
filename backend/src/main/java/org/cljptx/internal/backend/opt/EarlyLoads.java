package org.cljptx.internal.backend.opt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.analysis.Attendance;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.InstructionOrder;
import org.cljptx.internal.backend.analysis.RegisterPressure;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Starts loads from global memory before the barriers in front of them, so that they overlap.
 *
 * <pre>
 * a[id] = x[i];  barrier();  b[id] = y[i];
 * t = y[i];  a[id] = x[i];  barrier();  b[id] = t;
 * </pre>
 *
 * A barrier only shows a work-item what others have stored on their way to it. So this is legal if
 * all take the same way, and no path to the load stores to global memory, or learns of other
 * groups.
 */
public final class EarlyLoads implements FunctionPass {
  /** Larger kernels have enough to do meanwhile. */
  private static final int LARGEST_KERNEL = 4_000;

  /** The most instructions that move along with a load, for its address. */
  private static final int LONGEST_ADDRESS = 24;

  /** So few are worth a wait for memory even where none are to spare. */
  private static final int AFFORDABLE_REGISTERS = 4;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    List<Instruction> instructions = function.instructions();
    if (!Kernels.isKernel(function)
        || function.isUsed()
        || instructions.size() > LARGEST_KERNEL
        || instructions.stream().noneMatch(NvvmIntrinsic.BARRIER0::isCalledBy)) {
      return false;
    }
    var mover = new Mover(function, context.analyses(function));
    List<List<Instruction>> phases = mover.phasesOf(instructions);
    if (phases.isEmpty()) {
      return false;
    }
    int spareRegisters = context.analyses(function).registerPressure().spare();
    return mover.hoistAll(phases, Math.max(AFFORDABLE_REGISTERS, spareRegisters));
  }

  private static final class Mover {
    private final FlowGraph graph;
    private final InstructionOrder order;
    private final Attendance attendance;
    private final List<Instruction> barriers = new ArrayList<>();

    /** The first instruction that disturbs, for each block that has one. */
    private final Map<BasicBlock, Instruction> disturbances = new HashMap<>();

    Mover(IrFunction function, FunctionAnalyses analyses) {
      this.graph = analyses.flowGraph();
      this.order = analyses.order();
      this.attendance = analyses.attendance();
      for (Instruction instruction : function.instructions()) {
        if (NvvmIntrinsic.BARRIER0.isCalledBy(instruction)) {
          barriers.add(instruction);
        } else if (Effects.disturbsGlobalMemory(instruction)) {
          disturbances.putIfAbsent(instruction.block(), instruction);
        }
      }
    }

    /** The loads that may move, by the barrier in front of them. The cheapest come first. */
    List<List<Instruction>> phasesOf(List<Instruction> instructions) {
      Map<Instruction, List<Instruction>> phases = new LinkedHashMap<>();
      for (Instruction load : instructions) {
        if (Effects.isPlainGlobal(Opcode.LOAD, load) && !isDisturbed(load)) {
          List<Instruction> earlier = barriersBefore(load);
          if (!earlier.isEmpty()) {
            phases
                .computeIfAbsent(earlier.get(earlier.size() - 1), b -> new ArrayList<>())
                .add(load);
          }
        }
      }
      return phases.values().stream()
          .sorted(Comparator.comparingInt(phase -> RegisterPressure.registersFor(phase)))
          .toList();
    }

    /** A phase waits as long for some of its loads as for all. */
    boolean hoistAll(List<List<Instruction>> phases, int spareRegisters) {
      List<Instruction> hoisted = new ArrayList<>();
      for (List<Instruction> phase : phases) {
        int left = spareRegisters - RegisterPressure.registersFor(hoisted);
        if (RegisterPressure.registersFor(phase) > left) {
          continue;
        }
        for (Instruction load : phase) {
          if (hoist(load)) {
            hoisted.add(load);
          }
        }
      }
      return !hoisted.isEmpty();
    }

    private boolean hoist(Instruction load) {
      for (Instruction barrier : barriersBefore(load)) {
        Set<Instruction> address = new LinkedHashSet<>();
        if (collect(load.address(), barrier, address, 0)) {
          address.add(load);
          address.forEach(step -> order.moveBefore(step, barrier));
          return true;
        }
      }
      return false;
    }

    private boolean isDisturbed(Instruction load) {
      Instruction first = disturbances.get(load.block());
      return load.metadata("invariant.load") == null
          && (!attendance.isFullIn(load.block())
              || (first != null && order.precedes(first, load))
              || graph.ancestors(load.block()).stream().anyMatch(disturbances::containsKey));
    }

    /** Those after each of which the load is sure to run once, the earliest first. */
    private List<Instruction> barriersBefore(Instruction load) {
      List<Instruction> earlier = new ArrayList<>();
      for (BasicBlock block = load.block();
          block != null;
          block = attendance.earlierEquivalent(block)) {
        BasicBlock here = block;
        earlier.addAll(
            0,
            barriers.stream()
                .filter(barrier -> barrier.block().equals(here) && order.precedes(barrier, load))
                .toList());
      }
      return earlier;
    }

    /** Collects what must move for a value to be known at some place, operands first. */
    private boolean collect(Value value, Instruction place, Set<Instruction> moved, int depth) {
      if (!(value instanceof Instruction step)
          || moved.contains(step)
          || order.precedes(step, place)) {
        return true;
      }
      return depth < LONGEST_ADDRESS
          && (Effects.isIndexArithmetic(step) || readsId(step))
          && step.operands().stream().allMatch(each -> collect(each, place, moved, depth + 1))
          && moved.add(step)
          && moved.size() <= LONGEST_ADDRESS;
    }

    private static boolean readsId(Instruction step) {
      return SpecialRegister.calledBy(step) != SpecialRegister.OTHER;
    }
  }
}
