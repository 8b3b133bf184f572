package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps {@code x < 0 ? x : 0} from becoming {@code min}, which picks the negative of two zeros.
 * LLVM 20 selects that if it knows one operand to be a number, unless the zero in the comparison
 * has another sign than the zero in the choice.
 */
@Workaround(
    pass = "zero-bounds",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "exec/language/extreme-values.cl")
public final class ZeroBounds implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    IrBuilder builder = context.builder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction choice : function.instructions()) {
        if (choice.opcode() == Opcode.SELECT
            && choice.operand(0) instanceof Instruction comparison
            && comparison.opcode() == Opcode.FCMP) {
          disguise(choice, comparison, builder);
        }
      }
    }
  }

  private static void disguise(Instruction choice, Instruction comparison, IrBuilder builder) {
    Optional<FloatPredicate> predicate = comparison.floatPredicate();
    if (predicate.isEmpty()
        || comparison.fastMath().contains(FastMath.NO_SIGNED_ZEROS)
        || !choice.operands().containsAll(comparison.operands())
        || (predicate.get() == FloatPredicate.OGT && fallsBackOnPositiveZero(choice, comparison))) {
      return;
    }
    builder.positionBefore(choice);
    List<Value> operands =
        comparison.operands().stream().map(operand -> withOtherZeros(operand, builder)).toList();
    if (comparison.fastMath().contains(FastMath.NO_NANS)
        || !operands.equals(comparison.operands())) {
      choice.setOperand(0, builder.compare(predicate.get(), operands.get(0), operands.get(1)));
    }
  }

  /** For {@code x > 0 ? x : 0}, which is common, {@code max} is right. */
  private static boolean fallsBackOnPositiveZero(Instruction choice, Instruction comparison) {
    return comparison.operand(1).isZero() && choice.operand(2).isZero();
  }

  private static Value withOtherZeros(Value operand, IrBuilder builder) {
    if (!operand.isConstant()) {
      return operand;
    }
    return Lanes.map(
        builder,
        operand.type(),
        List.of(operand),
        lanes -> {
          Value lane = lanes.get(0);
          Double value = lane.asFloatingPoint();
          return value != null && value == 0 ? builder.negateFloat(lane) : lane;
        });
  }
}
