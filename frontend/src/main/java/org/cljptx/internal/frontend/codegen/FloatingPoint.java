package org.cljptx.internal.frontend.codegen;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.MathOption;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Says on each floating-point instruction which liberties the maths options allow. */
final class FloatingPoint {
  /** What the specification allows a single-precision division. */
  private static final double DIVISION_ULPS = 2.5;

  private final LanguageOptions language;
  private final IrContext context;
  private final Set<FastMath> forChoices = EnumSet.noneOf(FastMath.class);
  private final Set<FastMath> forArithmetic;
  private final Set<FastMath> forContraction;

  FloatingPoint(LanguageOptions language, IrContext context) {
    this.language = language;
    this.context = context;
    if (language.has(MathOption.FINITE_MATH_ONLY)) {
      forChoices.add(FastMath.NO_NANS);
    }
    if (language.has(MathOption.NO_SIGNED_ZEROS)) {
      forChoices.add(FastMath.NO_SIGNED_ZEROS);
    }
    forArithmetic = EnumSet.copyOf(forChoices);
    if (language.has(MathOption.FINITE_MATH_ONLY)) {
      forArithmetic.add(FastMath.NO_INFS);
    }
    if (language.has(MathOption.UNSAFE_MATH_OPTIMIZATIONS)) {
      Collections.addAll(
          forArithmetic, FastMath.REASSOC, FastMath.RECIPROCAL, FastMath.APPROXIMATE);
    }
    forContraction = EnumSet.copyOf(forArithmetic);
    forContraction.add(FastMath.CONTRACT);
  }

  /** An operation that spells out an infinity or a NaN stays strict, or it would have no value. */
  Value arithmetic(Value result, boolean mayContract) {
    return isNeverFinite(result)
        ? result
        : relax(result, mayContract ? forContraction : forArithmetic);
  }

  private static boolean isNeverFinite(Value result) {
    return result instanceof Instruction operation
        && ((operation.opcode() == Opcode.FDIV && operation.operand(1).isZero())
            || operation.operands().stream()
                .map(Value::asFloatingPoint)
                .anyMatch(constant -> constant != null && !Double.isFinite(constant)));
  }

  /**
   * Relaxes a comparison or a choice. These keep their infinities whatever the options say, as
   * programs start a search for a minimum with {@code INFINITY}, and assuming it away gains
   * nothing.
   */
  Value choice(Value result) {
    return relax(result, forChoices);
  }

  void limitDivisionAccuracy(Value quotient, ScalarType type) {
    if (type == ScalarType.FLOAT
        && !language.has(MathOption.CORRECTLY_ROUNDED_DIVIDE_SQRT)
        && quotient instanceof Instruction division) {
      MetadataFactory metadata = context.metadata();
      Value ulps = context.constants().floatingPoint(context.types().f32(), DIVISION_ULPS);
      division.setMetadata("fpmath", metadata.node(metadata.constant(ulps)));
    }
  }

  void setDenormalMode(IrFunction function) {
    if (language.has(MathOption.DENORMS_ARE_ZERO)) {
      function.attributes().addString("denormal-fp-math-f32", "preserve-sign,preserve-sign");
    }
  }

  private static Value relax(Value value, Set<FastMath> flags) {
    if (!flags.isEmpty() && value instanceof Instruction instruction) {
      instruction.addFastMath(flags);
    }
    return value;
  }
}
