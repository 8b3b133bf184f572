package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Passes;

/**
 * Evaluates the GPU's approximating instructions on constants, which LLVM cannot do. The maths
 * library is built on them, so without this {@code log(2.0f)} would be computed at run time. The
 * results are rounded correctly, which is within every instruction's error.
 */
public final class Approximations {
  private static final String PREFIX = "llvm.nvvm.";
  private static final String PROPAGATE = "function(sccp,instsimplify,simplifycfg,instsimplify)";

  /** An intrinsic's name up to its optional {@code .ftz} and its type, and its exact function. */
  private record Operation(String stem, DoubleUnaryOperator exact) {}

  private static final List<Operation> OPERATIONS =
      List.of(
          new Operation("ex2.approx.", x -> StrictMath.pow(2, x)),
          new Operation("lg2.approx.", x -> StrictMath.log(x) / StrictMath.log(2)),
          new Operation("rcp.approx.", x -> 1 / x),
          new Operation("rsqrt.approx.", x -> 1 / Math.sqrt(x)),
          new Operation("sqrt.approx.", Math::sqrt),
          new Operation("sin.approx.", StrictMath::sin),
          new Operation("cos.approx.", StrictMath::cos),
          new Operation("saturate.", x -> x > 0 ? Math.min(x, 1) : 0));

  private Approximations() {}

  /** Folds until nothing is left: one instruction's result is often the next one's operand. */
  public static void fold(IrModule module, Passes passes) {
    while (foldOnce(module)) {
      passes.run(module, PROPAGATE);
    }
  }

  private static boolean foldOnce(IrModule module) {
    boolean changed = false;
    for (IrFunction function : module.functions()) {
      if (!function.isIntrinsic()) {
        continue;
      }
      String name = function.name();
      for (Operation operation : OPERATIONS) {
        if (name.startsWith(PREFIX + operation.stem())) {
          changed |= foldCalls(function, operation, module.context().constants());
        }
      }
    }
    return changed;
  }

  private static boolean foldCalls(IrFunction intrinsic, Operation operation, Constants constants) {
    boolean flushes = intrinsic.name().contains(".ftz");
    boolean changed = false;
    for (Call call : intrinsic.calls()) {
      Double operand = call.arguments().get(0).asReal();
      if (operand != null) {
        double smallest = flushes ? smallestNormal(call.type()) : 0;
        double result = operation.exact().applyAsDouble(flush(operand, smallest));
        call.replaceWith(constants.real(call.type(), flush(result, smallest)));
        changed = true;
      }
    }
    return changed;
  }

  private static double smallestNormal(IrType type) {
    return type.kind() == IrType.Kind.DOUBLE ? Double.MIN_NORMAL : Float.MIN_NORMAL;
  }

  private static double flush(double value, double smallest) {
    return Math.abs(value) < smallest ? Math.copySign(0, value) : value;
  }
}
