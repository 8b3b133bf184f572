package org.cljptx.internal.link.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Builds a vector operation from a scalar one. */
public final class Lanes {
  private Lanes() {}

  /** Applies {@code operation} to each lane of the operands; a scalar operand serves every lane. */
  public static Value map(
      IrBuilder builder,
      IrType result,
      List<Value> operands,
      Function<List<Value>, Value> operation) {
    if (!result.isVector()) {
      return operation.apply(operands);
    }
    Value vector = builder.context().constants().poison(result);
    for (int lane = 0; lane < result.vectorLength(); lane++) {
      List<Value> scalars = new ArrayList<>();
      for (Value operand : operands) {
        scalars.add(operand.type().isVector() ? builder.extractElement(operand, lane) : operand);
      }
      vector = builder.insertElement(vector, operation.apply(scalars), lane);
    }
    return vector;
  }

  /** The scalar that a shuffle puts in every lane of a vector, or else the operand itself. */
  public static Value unsplatted(Value vector) {
    if (!(vector instanceof Instruction shuffle)
        || shuffle.opcode() != Opcode.SHUFFLE_VECTOR
        || shuffle.shuffleMask().stream().anyMatch(lane -> lane != 0)) {
      return vector;
    }
    Value source = shuffle.operand(0);
    return source.opcode() == Opcode.INSERT_ELEMENT && source.operand(2).isZero()
        ? source.operand(1)
        : vector;
  }
}
