package org.cljptx.internal.backend.opt.maths;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Denormals;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how to do each division of floats or halves. The back end's own switch is process-wide,
 * and left alone it always rounds a float correctly, at several times the cost of what OpenCL
 * requires.
 *
 * <p>The general form is {@code div.full}, which scales both operands if the divisor is tiny or
 * huge, and multiplies by an approximate reciprocal. {@link ScaledDivision} improves on it later.
 */
public final class FloatDivision implements FunctionPass {

  /** The error of {@code div.full}, in ULP. */
  private static final double FULL_RANGE_ERROR = 2;

  @Override
  public boolean run(IrFunction function, PassContext context) {

    List<Instruction> divisions =
        function.instructions().stream().filter(FloatDivision::applies).toList();
    divisions.forEach(new Expansion(function, context.builder())::replace);
    return !divisions.isEmpty();
  }

  private static boolean applies(Instruction instruction) {
    return instruction.opcode() == Opcode.FDIV
        && switch (instruction.type().scalar().kind()) {
          case HALF -> true;
          case FLOAT -> allowsError(instruction);
          default -> false;
        };
  }

  /** Whether a division of floats need be no more accurate than {@code div.full}. */
  static boolean allowsError(Instruction division) {
    return isRelaxed(division) || allowedError(division) >= FULL_RANGE_ERROR;
  }

  private static double allowedError(Instruction division) {
    Metadata accuracy = division.metadata("fpmath");
    Value ulps = accuracy == null ? null : accuracy.operands().get(0).asConstant();
    return ulps == null ? 0 : requireNonNullElse(ulps.asFloatingPoint(), 0.0);
  }

  private static boolean isRelaxed(Instruction division) {
    return division.fastMath().containsAll(Set.of(FastMath.RECIPROCAL, FastMath.APPROXIMATE));
  }

  /** Builds the divisions. Later passes merge and hoist their reciprocals. */
  private static final class Expansion {

    private final IrModule module;
    private final IrBuilder builder;
    private final FloatBuilder floats;
    private final boolean flushes;

    Expansion(IrFunction function, IrBuilder builder) {
      this.module = function.module();
      this.builder = builder;
      this.floats = new FloatBuilder(module, builder);
      this.flushes = Denormals.areFlushedIn(function);
    }

    private void replace(Instruction division) {
      builder.positionBefore(division);
      division.replaceWith(
          Lanes.map(
              builder,
              division.type(),
              List.of(division.operand(0), Lanes.unsplatted(division.operand(1))),
              lane ->
                  division.type().scalar().kind() == IrType.Kind.HALF
                      ? divideHalves(lane.get(0), lane.get(1))
                      : FloatBuilder.contractedLike(
                          division, divideFloats(lane.get(0), lane.get(1), isRelaxed(division)))));
    }

    private Value divideFloats(Value dividend, Value divisor, boolean relaxed) {
      Value reciprocal = reciprocalInRange(divisor);
      if (reciprocal == null && relaxed && flushes) {
        reciprocal = floats.approximateReciprocal(divisor);
      }
      return reciprocal != null
          ? floats.multiply(dividend, reciprocal)
          : builder.call(
              module.intrinsic(flushes ? NvvmIntrinsic.DIV_FULL_FTZ : NvvmIntrinsic.DIV_FULL),
              dividend,
              divisor);
    }

    /** One over a constant, an integer or a square root, where that needs no scaling. */
    private @Nullable Value reciprocalInRange(Value divisor) {
      Double constant = divisor.asFloatingPoint();
      if (constant != null) {
        double magnitude = Math.abs(1 / constant);
        return magnitude >= Float.MIN_NORMAL && magnitude <= Float.MAX_VALUE
            ? floats.constant(divisor.type(), 1 / constant)
            : null;
      }
      if (divisor.opcode() == Opcode.SI_TO_FP || divisor.opcode() == Opcode.UI_TO_FP) {
        return floats.approximateReciprocal(divisor);
      }
      return switch (NvvmIntrinsic.calledBy(divisor)) {
        case SQRT_APPROX_F ->
            builder.call(module.intrinsic(NvvmIntrinsic.RSQRT_APPROX_F), divisor.operand(0));
        case SQRT_APPROX_FTZ_F ->
            builder.call(module.intrinsic(NvvmIntrinsic.RSQRT_APPROX_FTZ_F), divisor.operand(0));
        default -> null;
      };
    }

    /**
     * Rounds correctly. A quotient of halves is either a tie or 2^-23 away from one, relatively,
     * and one correction in float is closer than that. A zero or NaN residual marks the special
     * cases.
     */
    private Value divideHalves(Value dividend, Value divisor) {
      IrType f32 = module.context().types().f32();
      Value x = builder.resizeFloat(dividend, f32);
      Value y = builder.resizeFloat(divisor, f32);
      Value reciprocal = floats.approximateReciprocal(y);
      Value estimate = floats.multiply(x, reciprocal);
      Value residual = floats.residual(x, y, estimate);
      Value isInexact = builder.compare(FloatPredicate.ONE, residual, floats.constant(f32, 0));
      Value quotient =
          builder.select(isInexact, floats.fma(residual, reciprocal, estimate), estimate);
      return builder.resizeFloat(quotient, dividend.type());
    }
  }
}
