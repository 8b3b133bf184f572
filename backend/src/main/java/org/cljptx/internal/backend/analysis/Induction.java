package org.cljptx.internal.backend.analysis;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * A variable of a loop that each iteration advances by an invariant: {@code i += n}, {@code i -= n}
 * or {@code p += n}.
 *
 * @param increment the {@code add}, {@code sub} or {@code getelementptr} that gives the next value
 */
public record Induction(Loop loop, Phi variable, Instruction increment) {
  public static Optional<Induction> of(Loop loop, Value value) {
    if (!(value instanceof Phi variable)
        || !variable.block().equals(loop.header())
        || !(loop.nextValue(variable) instanceof Instruction next)) {
      return Optional.empty();
    }
    boolean advances =
        switch (next.opcode()) {
          case ADD -> true;
          case SUB, GET_ELEMENT_PTR -> next.operand(0).equals(variable);
          default -> false;
        };
    return advances && loop.varyingOperands(next).equals(List.of(variable))
        ? Optional.of(new Induction(loop, variable, next))
        : Optional.empty();
  }

  /** The invariant that the increment adds, subtracts or indexes by. */
  public Value amount() {
    return increment.operand(increment.operand(0).equals(variable) ? 1 : 0);
  }

  /** What an iteration adds, in bytes for a pointer, if that is a constant. */
  public OptionalLong constantStep() {
    OptionalLong amount = amount().asInteger();
    if (amount.isEmpty() || increment.operandCount() != 2) {
      return OptionalLong.empty();
    }
    long scale =
        switch (increment.opcode()) {
          case SUB -> -1;
          case GET_ELEMENT_PTR ->
              variable.function().module().dataLayout().sizeOf(increment.sourceElementType());
          default -> 1;
        };
    return OptionalLong.of(amount.getAsLong() * scale);
  }
}
