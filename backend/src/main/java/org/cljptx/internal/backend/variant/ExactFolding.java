package org.cljptx.internal.backend.variant;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.settle.Operation;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Which uses of a new constant leave every bit of a result as the GPU would compute it. */
final class ExactFolding {
  private static final Set<Opcode> DIVISIONS = EnumSet.of(Opcode.SDIV, Opcode.SREM);

  private static final double SMALLEST_NORMAL_HALF = 0x1p-14;

  private ExactFolding() {}

  /** Whether this divides integers by a constant with which any dividend has a defined result. */
  static boolean isPlainDivision(Operation operation, List<Value> inputs) {
    return DIVISIONS.contains(operation.opcode())
        && allLanes(
            inputs.get(1),
            lane ->
                lane.asBigInteger() != null && !lane.isZero() && lane.asInteger().orElse(0) != -1);
  }

  /**
   * The result, if IEEE 754 fixes it and it does not depend on flushing: all numbers involved are
   * normal or zero.
   */
  static @Nullable Value evaluate(Operation operation, List<Value> inputs, IrBuilder builder) {
    if (operation.opcode() == Opcode.BIT_CAST && inputs.get(0).isConstant()) {
      return operation.build(builder, inputs);
    }
    if (DIVISIONS.contains(operation.opcode())
        || operation.opcode() == Opcode.FREM
        || !inputs.stream().allMatch(input -> allLanes(input, ExactFolding::isOrdinary))) {
      return null;
    }
    Value result =
        operation.callee() == null
            ? operation.build(builder, inputs)
            : evaluateCall(operation, inputs);
    // GPUs and LLVM may disagree on whether what rounds up to the smallest normal is flushed.
    return result != null && allLanes(result, lane -> isOrdinary(lane) && !isSmallestNormal(lane))
        ? result
        : null;
  }

  private static @Nullable Value evaluateCall(Operation operation, List<Value> inputs) {
    IrType type = operation.type();
    boolean isFloat = type.kind() == IrType.Kind.FLOAT;
    if (!isFloat && type.kind() != IrType.Kind.DOUBLE) {
      return null;
    }
    double[] x =
        inputs.stream()
            .mapToDouble(input -> requireNonNullElse(input.asFloatingPoint(), 0.0))
            .toArray();
    Constants constants = inputs.get(0).context().constants();
    if (calls(operation, LlvmIntrinsic.FMA)) {
      return constants.floatingPoint(
          type,
          isFloat
              ? Math.fma((float) x[0], (float) x[1], (float) x[2])
              : Math.fma(x[0], x[1], x[2]));
    }
    return calls(operation, LlvmIntrinsic.FABS)
        ? constants.floatingPoint(type, Math.abs(x[0]))
        : null;
  }

  /**
   * Whether the back end may see a constant beside inputs that it does not know. It would drop a
   * multiplication by one, which on the GPU flushes a denormal and replaces a NaN.
   */
  static boolean isInert(Operation operation, List<Value> inputs, Value constant) {
    Predicate<Value> isAddend = lane -> isOrdinary(lane) && !isNegativeZero(lane);
    if (calls(operation, LlvmIntrinsic.FMA)) {
      boolean isFactor = inputs.subList(0, 2).contains(constant);
      return !(inputs.get(0).isConstant() && inputs.get(1).isConstant())
          && allLanes(constant, isFactor ? ExactFolding::isPlainFactor : isAddend);
    }
    return switch (operation.opcode()) {
      case FCMP -> allLanes(constant, ExactFolding::isOrdinary);
      case FADD -> allLanes(constant, isAddend);
      case FSUB -> allLanes(constant, isAddend.and(lane -> !lane.isZero()));
      case FMUL, FDIV -> allLanes(constant, ExactFolding::isPlainFactor);
      default -> false;
    };
  }

  private static boolean calls(Operation operation, LlvmIntrinsic intrinsic) {
    IrFunction callee = operation.callee();
    return callee != null && callee.baseName().equals(intrinsic.baseName());
  }

  private static boolean allLanes(Value value, Predicate<Value> test) {
    if (!value.isConstant() || value.isUndefined() || value.opcode() != Opcode.OTHER) {
      return false;
    }
    return value.type().isVector()
        ? IntStream.range(0, value.type().vectorLength()).mapToObj(value::element).allMatch(test)
        : test.test(value);
  }

  /** An integer, or a number that is normal or zero. */
  private static boolean isOrdinary(Value lane) {
    if (lane.type().isInteger()) {
      return lane.asBigInteger() != null;
    }
    double magnitude = magnitude(lane);
    return magnitude == 0 || (Double.isFinite(magnitude) && magnitude >= smallestNormal(lane));
  }

  private static boolean isPlainFactor(Value lane) {
    return isOrdinary(lane) && magnitude(lane) != 0 && magnitude(lane) != 1;
  }

  private static boolean isNegativeZero(Value lane) {
    return magnitude(lane) == 0 && !lane.isZero();
  }

  private static boolean isSmallestNormal(Value lane) {
    return magnitude(lane) == smallestNormal(lane);
  }

  private static double magnitude(Value lane) {
    return Math.abs(requireNonNullElse(lane.asFloatingPoint(), Double.NaN));
  }

  private static double smallestNormal(Value lane) {
    return switch (lane.type().kind()) {
      case HALF -> SMALLEST_NORMAL_HALF;
      case FLOAT -> Float.MIN_NORMAL;
      default -> Double.MIN_NORMAL;
    };
  }
}
