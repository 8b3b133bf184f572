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
import org.cljptx.internal.llvm.Value;

/** Says on each floating-point instruction which liberties the maths options allow. */
final class FloatingPoint {
  /** What the specification allows a single-precision division. */
  private static final double DIVISION_ULPS = 2.5;

  private final LanguageOptions language;
  private final IrContext context;
  private final Set<FastMath> forArithmetic = EnumSet.noneOf(FastMath.class);
  private final Set<FastMath> forChoices;
  private final Set<FastMath> forContraction;

  FloatingPoint(LanguageOptions language, IrContext context) {
    this.language = language;
    this.context = context;
    if (language.has(MathOption.NO_SIGNED_ZEROS)) {
      forArithmetic.add(FastMath.NO_SIGNED_ZEROS);
    }
    forChoices = EnumSet.copyOf(forArithmetic);
    if (language.has(MathOption.FINITE_MATH_ONLY)) {
      forChoices.add(FastMath.NO_NANS);
    }
    if (language.has(MathOption.UNSAFE_MATH_OPTIMIZATIONS)) {
      Collections.addAll(
          forArithmetic, FastMath.REASSOC, FastMath.RECIPROCAL, FastMath.APPROXIMATE);
    }
    forContraction = EnumSet.copyOf(forArithmetic);
    forContraction.add(FastMath.CONTRACT);
  }

  /**
   * Relaxes arithmetic. It keeps its infinities and NaNs whatever the options say: LLVM would give
   * one that it can foresee no value at all, and delete the code that depends on it.
   */
  Value arithmetic(Value result, boolean mayContract) {
    return relax(result, mayContract ? forContraction : forArithmetic);
  }

  /**
   * Relaxes a comparison or a choice, so that it can become a minimum or a maximum. Infinities are
   * kept here too, as programs start a search for a minimum with {@code INFINITY}.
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
