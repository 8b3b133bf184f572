package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the GPU's approximating instructions on constants, which LLVM cannot do. The maths
 * library is built on them, so without this {@code log(2.0f)} would be computed at run time. The
 * results are rounded correctly, which is within every instruction's error.
 */
public final class Approximations implements ModulePass {

  private static final String PROPAGATE = "function(sccp,instsimplify,simplifycfg,instsimplify)";

  @Override
  public void run(IrModule module, PassContext context) {
    // One instruction's result is often the next one's operand.
    while (foldOnce(module)) {
      context.llvm().run(module, PROPAGATE);
    }
  }

  private static boolean foldOnce(IrModule module) {
    boolean changed = false;
    for (IrFunction function : module.functions()) {
      for (Call call : function.isIntrinsic() ? function.calls() : List.<Call>of()) {
        NvvmIntrinsic intrinsic = NvvmIntrinsic.calledBy(call);
        DoubleUnaryOperator exact = exactFunction(intrinsic);
        if (exact == null) {
          break;
        }
        changed |= fold(call, exact, intrinsic.flushesDenormals());
      }
    }
    return changed;
  }

  private static @Nullable DoubleUnaryOperator exactFunction(NvvmIntrinsic intrinsic) {
    return switch (intrinsic) {
      case EX2_APPROX_F, EX2_APPROX_FTZ_F, EX2_APPROX_D, EX2_APPROX_F16 ->
          x -> StrictMath.pow(2, x);
      case LG2_APPROX_F, LG2_APPROX_FTZ_F, LG2_APPROX_D ->
          x -> StrictMath.log(x) / StrictMath.log(2);
      case RCP_APPROX_FTZ_F, RCP_APPROX_FTZ_D -> x -> 1 / x;
      case RSQRT_APPROX_F, RSQRT_APPROX_FTZ_F, RSQRT_APPROX_D, RSQRT_APPROX_FTZ_D ->
          x -> 1 / Math.sqrt(x);
      case SQRT_APPROX_F, SQRT_APPROX_FTZ_F -> Math::sqrt;
      case SIN_APPROX_F, SIN_APPROX_FTZ_F -> StrictMath::sin;
      case COS_APPROX_F, COS_APPROX_FTZ_F -> StrictMath::cos;
      case SATURATE_F, SATURATE_FTZ_F, SATURATE_D -> x -> x > 0 ? Math.min(x, 1) : 0;
      default -> null;
    };
  }

  private static boolean fold(Call call, DoubleUnaryOperator exact, boolean flushes) {
    Double operand = call.operand(0).asFloatingPoint();
    if (operand == null) {
      return false;
    }
    double smallest = flushes ? smallestNormal(call.type()) : 0;
    double result = exact.applyAsDouble(flush(operand, smallest));
    call.replaceWith(
        call.context().constants().floatingPoint(call.type(), flush(result, smallest)));
    return true;
  }

  private static double smallestNormal(IrType type) {
    return type.kind() == IrType.Kind.DOUBLE ? Double.MIN_NORMAL : Float.MIN_NORMAL;
  }

  private static double flush(double value, double smallest) {
    return Math.abs(value) < smallest ? Math.copySign(0, value) : value;
  }
}
