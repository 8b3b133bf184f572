package org.cljptx.internal.cpu;

import org.cljptx.internal.backend.opt.maths.Contraction;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Fuses the first product of {@code a * b + c * d}, as compilers for GPUs do. Where the two cancel,
 * that choice gives the result its sign, and LLVM's would depend on the checks around the operands.
 */
final class SumsOfProducts {
  private SumsOfProducts() {}

  static void fuse(IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      if (Origins.isUsers(function)) {
        function.instructions().stream()
            .filter(SumsOfProducts::isSumOfProducts)
            .toList()
            .forEach(sum -> fuse(sum, builder));
      }
    }
  }

  /** Halves are computed as floats, where a fused sum would be rounded twice. */
  private static boolean isSumOfProducts(Instruction sum) {
    return Contraction.absorbsProducts(sum)
        && sum.type().scalar().kind() != IrType.Kind.HALF
        && sum.operands().stream().allMatch(SumsOfProducts::isProduct);
  }

  private static boolean isProduct(Value term) {
    return term instanceof Instruction product
        && product.opcode() == Opcode.FMUL
        && Contraction.contracts(product)
        && product.users().size() == 1;
  }

  private static void fuse(Instruction sum, IrBuilder builder) {
    builder.positionBefore(sum);
    Value first = sum.operand(0);
    Value rest = sum.opcode() == Opcode.FSUB ? builder.negateFloat(sum.operand(1)) : sum.operand(1);
    IrFunction fused = sum.function().module().intrinsic(LlvmIntrinsic.FMULADD, sum.type());
    sum.replaceWith(builder.call(fused, first.operand(0), first.operand(1), rest));
  }
}
