package org.cljptx.internal.link.fold;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.RegionCopier;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Copies a loop's first iterations in front of it. Once constants are propagated through enough of
 * them, the loop is dead. Unlike LLVM's unrolling, this needs no formula for the number of trips.
 */
final class Peeling {
  private static final Set<Opcode> LOGICAL =
      Set.of(Opcode.AND, Opcode.OR, Opcode.XOR, Opcode.SELECT);

  private Peeling() {}

  /** Whether constants alone decide one of the loop's exits. */
  static boolean isCounted(Loop loop) {
    return loop.blocks().stream()
        .filter(loop::exitsFrom)
        .flatMap(block -> Slice.conditionOf(block).stream())
        .anyMatch(condition -> hasCountedPart(condition, loop, new HashSet<>()));
  }

  /** The loop must be in LCSSA form, and have a preheader. */
  static void peel(Loop loop, int iterations, IrBuilder builder) {
    BasicBlock preheader = loop.preheader();
    BasicBlock latch = loop.backEdge().block();
    BasicBlock last = preheader.splitOffHead(requireNonNull(preheader.terminator()));
    builder.positionAtEnd(last);
    builder.branch(preheader);
    for (int i = 0; i < iterations; i++) {
      Map<Value, Value> initial = new HashMap<>();
      loop.variables().forEach(variable -> initial.put(variable, loop.initialValue(variable)));
      var iteration = new RegionCopier(loop.blocks(), initial, builder);
      BasicBlock start = iteration.copyOf(loop.header());
      redirect(last, preheader, start);
      last = iteration.copyOf(latch);
      redirect(last, start, preheader);
      for (Phi variable : loop.variables()) {
        variable.setIncomingValue(preheader, iteration.copyOf(loop.nextValue(variable)));
      }
      addExits(loop, iteration);
    }
  }

  private static void addExits(Loop loop, RegionCopier iteration) {
    for (BasicBlock block : loop.blocks()) {
      for (BasicBlock target : block.successors()) {
        if (!loop.blocks().contains(target)) {
          for (Phi phi : target.phis()) {
            phi.addIncoming(iteration.copyOf(phi.incomingValue(block)), iteration.copyOf(block));
          }
        }
      }
    }
  }

  private static void redirect(BasicBlock block, BasicBlock from, BasicBlock to) {
    Instruction branch = requireNonNull(block.terminator());
    List<BasicBlock> successors = block.successors();
    for (int i = 0; i < successors.size(); i++) {
      if (successors.get(i).equals(from)) {
        branch.setSuccessor(i, to);
      }
    }
  }

  /** The exits of {@code i < 8 && !done} may have been joined into one. */
  private static boolean hasCountedPart(Value condition, Loop loop, Set<Value> seen) {
    if (!loop.defines(condition) || !seen.add(condition)) {
      return false;
    }
    boolean isLogical =
        condition.type().integerWidth() == 1 && LOGICAL.contains(condition.opcode());
    return comesFromConstants(condition, loop, new HashSet<>())
        || (isLogical
            && condition.operands().stream().anyMatch(part -> hasCountedPart(part, loop, seen)));
  }

  private static boolean comesFromConstants(Value value, Loop loop, Set<Value> seen) {
    if (value.isConstant() || !seen.add(value)) {
      return true;
    }
    boolean isComputed =
        switch (value.opcode()) {
          case CALL, ATOMIC_RMW, CMPXCHG -> false;
          case LOAD -> Slice.isReadOnly(value.operand(0));
          default -> true;
        };
    return isComputed
        && loop.defines(value)
        && value.operands().stream().allMatch(operand -> comesFromConstants(operand, loop, seen));
  }
}
