package org.cljptx.internal.backend.opt.maths;

import java.util.function.Predicate;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Value;

/**
 * Drops the scaling around a root whose operand cannot be denormal, as in {@code rsqrt(dx * dx +
 * 1e-6f)} or {@code sqrt(1 - c * c)}. It takes three of the root's four machine instructions.
 */
public final class DenormalScaling implements ModulePass {

  /**
   * A sum with a constant of this size is zero or normal: what cancels it, be it an unrounded
   * product, has no bits more than 50 places below its first.
   */
  private static final double LEAST_ADDEND = 0x1p-75;

  /** How many operations back each proof looks. */
  private static final int DEPTH = 6;

  @Override
  public void run(IrModule module, PassContext context) {
    drop(module, NvvmIntrinsic.SQRT_APPROX_F, NvvmIntrinsic.SQRT_APPROX_FTZ_F);
    drop(module, NvvmIntrinsic.RSQRT_APPROX_F, NvvmIntrinsic.RSQRT_APPROX_FTZ_F);
  }

  private static void drop(IrModule module, Intrinsic scaling, Intrinsic flushing) {
    for (Call call : scaling.callsIn(module)) {
      if (isNeverDenormal(call.operand(0), DEPTH)) {
        call.setCallee(module.intrinsic(flushing));
      }
    }
  }

  private static boolean isNeverDenormal(Value value, int depth) {
    if (value.isConstant() || depth == 0) {
      return value.isZero() || isAtLeast(value, Float.MIN_NORMAL);
    }
    Predicate<Value> holds = operand -> isNeverDenormal(operand, depth - 1);
    return switch (Form.of(value)) {
      case INTEGER -> true;
      case SUM, DIFFERENCE ->
          isLargeAddend(value.operand(0))
              || isLargeAddend(value.operand(1))
              || isPositive(value, Float.MIN_NORMAL, depth);
      case FMA -> isLargeAddend(value.operand(2)) || isPositive(value, Float.MIN_NORMAL, depth);
      case MAXIMUM ->
          isPositive(value, Float.MIN_NORMAL, depth)
              || (holds.test(value.operand(0)) && holds.test(value.operand(1)));
      case ABS -> holds.test(value.operand(0));
      case PRODUCT, OTHER -> false;
    };
  }

  /** Whether a value is NaN or at least {@code least}, which is not negative. */
  private static boolean isPositive(Value value, double least, int depth) {
    if (value.isConstant() || depth == 0) {
      return isAtLeast(value, least);
    }
    return switch (Form.of(value)) {
      case SUM ->
          isPositiveSum(value.operand(0), value.operand(1), least, depth - 1)
              || (least > 0 && isPositiveSum(value.operand(1), value.operand(0), least, depth - 1));
      case FMA -> isSquare(value) && isPositive(value.operand(2), least, depth - 1);
      case PRODUCT -> least == 0 && isSquare(value);
      case ABS -> least == 0;
      // Only a constant will do, since the maximum passes over a NaN.
      case MAXIMUM -> isAtLeast(value.operand(1), least);
      case INTEGER, DIFFERENCE, OTHER -> false;
    };
  }

  private static boolean isPositiveSum(Value base, Value rest, double least, int depth) {
    return isPositive(base, least, depth) && isPositive(rest, 0, depth);
  }

  private static boolean isSquare(Value product) {
    return product.operand(0).equals(product.operand(1));
  }

  private static boolean isLargeAddend(Value value) {
    Double constant = value.asFloatingPoint();
    return constant != null && Math.abs(constant) >= LEAST_ADDEND;
  }

  private static boolean isAtLeast(Value value, double least) {
    Double constant = value.asFloatingPoint();
    return constant != null && constant >= least;
  }

  /** The operation that made a value. */
  private enum Form {
    INTEGER,
    SUM,
    DIFFERENCE,
    PRODUCT,
    FMA,
    MAXIMUM,
    ABS,
    OTHER;

    static Form of(Value value) {
      if (value instanceof Call call) {
        return switch (LlvmIntrinsic.calledBy(call)) {
          case FMA, FMULADD -> Form.FMA;
          case MAXNUM -> MAXIMUM;
          case FABS -> ABS;
          default -> OTHER;
        };
      }
      return switch (value.opcode()) {
        case SI_TO_FP, UI_TO_FP -> INTEGER;
        case FADD -> SUM;
        case FSUB -> DIFFERENCE;
        case FMUL -> PRODUCT;
        default -> OTHER;
      };
    }
  }
}
