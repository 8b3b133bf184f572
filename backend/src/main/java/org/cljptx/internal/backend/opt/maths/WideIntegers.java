package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Value;

/**
 * Expands the operations on 128-bit integers for which back ends call a run-time library, which
 * neither device has. It belongs after LLVM's simplification, which narrows many of them to 64
 * bits.
 */
public final class WideIntegers implements FunctionPass {
  @Override
  public boolean run(IrFunction function, PassContext context) {
    return lower(function, context.builder());
  }

  /** For the CPU device, which has no table of passes. Says whether it changed anything. */
  public static boolean lower(IrFunction function, IrBuilder builder) {
    List<Instruction> operations =
        function.instructions().stream().filter(WideIntegers::needsLibrary).toList();
    var words = new Words(function.module(), builder);
    for (Instruction operation : operations) {
      builder.positionBefore(operation);
      operation.replaceWith(
          Lanes.map(
              builder,
              operation.type(),
              operation.operands(),
              operands -> expand(words, operation, operands)));
    }
    return !operations.isEmpty();
  }

  private static boolean needsLibrary(Instruction instruction) {
    return switch (instruction.opcode()) {
      case UDIV, SDIV, UREM, SREM, FP_TO_UI, FP_TO_SI -> isWide(instruction);
      case UI_TO_FP, SI_TO_FP -> isWide(instruction.operand(0));
      default -> false;
    };
  }

  private static boolean isWide(Value value) {
    return value.type().scalar().isInteger(Words.PAIR_BITS);
  }

  private static Value expand(Words words, Instruction operation, List<Value> operands) {
    return operands.size() == 2
        ? new WideDivision(words, operation).expand(operands.get(0), operands.get(1))
        : new WideConversions(words)
            .expand(operation.opcode(), operands.get(0), operation.type().scalar());
  }
}
