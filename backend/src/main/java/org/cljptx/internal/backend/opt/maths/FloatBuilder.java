package org.cljptx.internal.backend.opt.maths;

import java.util.Set;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Builds scalar floating-point arithmetic at a builder's position. */
record FloatBuilder(IrModule module, IrBuilder builder) {
  Value constant(IrType type, double value) {
    return module.context().constants().floatingPoint(type, value);
  }

  Value abs(Value value) {
    return builder.call(module.intrinsic(LlvmIntrinsic.FABS, value.type()), value);
  }

  Value multiply(Value left, Value right) {
    return builder.binary(Opcode.FMUL, left, right);
  }

  Value fma(Value left, Value right, Value addend) {
    return builder.call(module.intrinsic(LlvmIntrinsic.FMA, left.type()), left, right, addend);
  }

  /** The hardware's reciprocal of a float: within 1 ulp, unless either is denormal. */
  Value approximateReciprocal(Value value) {
    return builder.call(module.intrinsic(NvvmIntrinsic.RCP_APPROX_FTZ_F), value);
  }

  /** What is left of the dividend after an estimate of the quotient. */
  Value residual(Value dividend, Value divisor, Value estimate) {
    return fma(builder.negateFloat(estimate), divisor, dividend);
  }

  /**
   * Lets the value that replaces a division fuse with a sum, if the division allows that and has no
   * other use. Otherwise {@code q - floor(q)} could see two values of {@code q}, and be negative.
   */
  static Value contractedLike(Instruction division, Value quotient) {
    if (quotient instanceof Instruction instruction
        && division.fastMath().contains(FastMath.CONTRACT)
        && division.users().size() == 1) {
      instruction.addFastMath(Set.of(FastMath.CONTRACT));
    }
    return quotient;
  }
}
