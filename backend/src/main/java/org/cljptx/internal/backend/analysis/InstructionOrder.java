package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;

/** Dominance among the instructions of a function, with no search through their blocks. */
public final class InstructionOrder {
  private final Dominators dominators;

  /** One that has moved shares the number of the place that it has moved to. */
  private final Map<Instruction, Integer> positions = new HashMap<>();

  InstructionOrder(IrFunction function, Dominators dominators) {
    this.dominators = dominators;
    function.instructions().forEach(instruction -> positions.put(instruction, positions.size()));
  }

  /** Whether every path to {@code second} passes {@code first}. */
  public boolean precedes(Instruction first, Instruction second) {
    return first.block().equals(second.block())
        ? positionOf(first) <= positionOf(second)
        : dominators.dominates(first.block(), second.block());
  }

  /** The first of some instructions, of any two of which one precedes the other. */
  public Optional<Instruction> earliest(Collection<Instruction> chain) {
    return chain.stream().reduce((one, other) -> precedes(one, other) ? one : other);
  }

  /** Moves an instruction. Its order among others that move to the same place is not kept. */
  public void moveBefore(Instruction instruction, Instruction place) {
    instruction.moveBefore(place);
    positions.put(instruction, positionOf(place));
  }

  private int positionOf(Instruction instruction) {
    return requireNonNull(positions.get(instruction));
  }
}
