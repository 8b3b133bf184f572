package org.cljptx.test.toolchain;

import java.util.Set;
import org.cljptx.internal.backend.settle.Operation;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Makes arithmetic give one NaN, as a GPU's does for floats. A CPU passes on that of an operand,
 * and its code generator chooses which.
 */
final class UniformNans {
  private static final Set<Opcode> KEEPING_BITS = Set.of(Opcode.BIT_CAST, Opcode.FNEG);
  private static final Set<LlvmIntrinsic> SIGN_SETTERS =
      Set.of(LlvmIntrinsic.FABS, LlvmIntrinsic.COPYSIGN);

  private UniformNans() {}

  static void apply(IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (isArithmetic(instruction)) {
          builder.positionBefore(instruction);
          Value result = builder.copy(instruction);
          Value nan = module.context().constants().floatingPoint(result.type(), Double.NaN);
          instruction.replaceWith(
              builder.select(builder.compare(FloatPredicate.UNO, result, result), nan, result));
        }
      }
    }
  }

  private static boolean isArithmetic(Instruction instruction) {
    return instruction.type().scalar().isFloatingPoint()
        && Operation.of(instruction).isPresent()
        && !KEEPING_BITS.contains(instruction.opcode())
        && !SIGN_SETTERS.contains(LlvmIntrinsic.calledBy(instruction));
  }
}
