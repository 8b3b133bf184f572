package org.cljptx.internal.link.ir;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of IR, built from small combinators. {@code op(SHL, any(), constant())} matches a shift
 * by a constant, and a {@link Capture} in place of {@code any()} would keep what is shifted.
 */
@FunctionalInterface
public interface Match {
  boolean matches(Value value);

  static Match any() {
    return value -> true;
  }

  static Match constant() {
    return Value::isConstant;
  }

  /** A scalar integer of some width. */
  static Match integer(int bits) {
    return value -> value.type().isInteger(bits);
  }

  /** An operation with exactly these operands; with none given, any such operation. */
  static Match op(Opcode opcode, Match... operands) {
    return value ->
        value.opcode() == opcode
            && (operands.length == 0 || value.operandCount() == operands.length)
            && startsWith(value, operands);
  }

  /** An operation with these two operands in either order. */
  static Match commuted(Opcode opcode, Match first, Match second) {
    return op(opcode, first, second).or(op(opcode, second, first));
  }

  /** A call whose first arguments are these. */
  static Match call(Intrinsic intrinsic, Match... arguments) {
    return value -> intrinsic.isCalledBy(value) && startsWith(value, arguments);
  }

  default Match and(Match other) {
    return value -> matches(value) && other.matches(value);
  }

  default Match or(Match other) {
    return value -> matches(value) || other.matches(value);
  }

  private static boolean startsWith(Value value, Match[] operands) {
    for (int i = 0; i < operands.length; i++) {
      if (!operands[i].matches(value.operand(i))) {
        return false;
      }
    }
    return true;
  }

  /** Matches anything, and keeps it. It has state, so its pattern cannot be a shared constant. */
  final class Capture implements Match {
    private @Nullable Value captured;

    @Override
    public boolean matches(Value value) {
      captured = value;
      return true;
    }

    /** The value, once the whole pattern has matched. */
    public Value get() {
      return requireNonNull(captured, "the pattern has not matched");
    }
  }
}
