package org.cljptx.internal.backend.workaround;

import java.util.HashMap;
import java.util.Map;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps {@code float y = x < 0 ? 0.0 : x} in single precision, which LLVM cannot do once {@link
 * ChosenConversions} has hidden the widening of {@code x}.
 */
final class RoundTrips {
  /** Of nested choices. The limit also ends the search at a cycle of phis. */
  private static final int DEPTH = 3;

  private final IrBuilder builder;
  private final IrType type;

  /** A phi needs the same value on all edges from one block. */
  private final Map<Value, Value> narrowed = new HashMap<>();

  private RoundTrips(IrBuilder builder, IrType type) {
    this.builder = builder;
    this.type = type;
  }

  static void shorten(IrFunction function, IrBuilder builder) {
    for (Instruction narrowing : function.instructions()) {
      if (narrowing.opcode() == Opcode.FP_TRUNC
          && isWidened(narrowing.operand(0), narrowing.type(), DEPTH)) {
        narrowing.replaceWith(
            new RoundTrips(builder, narrowing.type()).narrow(narrowing.operand(0)));
      }
    }
  }

  /** Whether the value is a constant, a widened value of the type, or a choice among such. */
  private static boolean isWidened(Value value, IrType type, int depth) {
    return switch (value.opcode()) {
      case FP_EXT -> value.operand(0).type().equals(type);
      case SELECT, PHI ->
          depth > 0
              && value.operands().stream()
                  .skip(value instanceof Phi ? 0 : 1)
                  .allMatch(arm -> isWidened(arm, type, depth - 1));
      default -> value.asFloatingPoint() != null;
    };
  }

  private Value narrow(Value value) {
    if (!(value instanceof Instruction wide)) {
      return builder.resizeFloat(value, type);
    }
    if (wide.opcode() == Opcode.FP_EXT) {
      return wide.operand(0);
    }
    Value narrow = narrowed.get(wide);
    if (narrow == null) {
      narrow = wide instanceof Phi phi ? narrowPhi(phi) : narrowSelect(wide);
      narrowed.put(wide, narrow);
    }
    return narrow;
  }

  private Value narrowPhi(Phi wide) {
    builder.positionBefore(wide);
    Phi narrow = builder.phi(type);
    for (int i = 0; i < wide.operandCount(); i++) {
      narrow.addIncoming(narrow(wide.operand(i)), wide.incomingBlock(i));
    }
    return narrow;
  }

  private Value narrowSelect(Instruction wide) {
    Value ifTrue = narrow(wide.operand(1));
    Value ifFalse = narrow(wide.operand(2));
    builder.positionBefore(wide);
    return builder.select(wide.operand(0), ifTrue, ifFalse);
  }
}
