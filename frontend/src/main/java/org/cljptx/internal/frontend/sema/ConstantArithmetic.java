package org.cljptx.internal.frontend.sema;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.typed.Primitive;
import org.cljptx.internal.frontend.types.ScalarType;
import org.jspecify.annotations.Nullable;

/** The operations on scalar constants. Each gives the result that the device would. */
final class ConstantArithmetic {
  private ConstantArithmetic() {}

  /** Null for an integer division by zero. */
  static @Nullable Constant binary(
      BinaryOperator operator, Constant left, Constant right, ScalarType type) {
    if (left instanceof Constant.FloatingPoint a && right instanceof Constant.FloatingPoint b) {
      // A double has more than twice a float's digits, so rounding twice does no harm.
      return new Constant.FloatingPoint(
          FloatFormats.round(floatingPoint(operator, a.value(), b.value()), type));
    }
    BigInteger divisor = integerOf(right);
    if (divisor.signum() == 0 && isDivision(operator)) {
      return null;
    }
    return new Constant.Int(type.wrap(integer(operator, integerOf(left), divisor, type)));
  }

  static boolean isDivision(BinaryOperator operator) {
    return operator == BinaryOperator.DIVIDE || operator == BinaryOperator.REMAINDER;
  }

  private static double floatingPoint(BinaryOperator operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      default -> throw new AssertionError(operator);
    };
  }

  private static BigInteger integer(
      BinaryOperator operator, BigInteger a, BigInteger b, ScalarType type) {
    int count = b.intValue() & (type.bits() - 1);
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> a.divide(b);
      case REMAINDER -> a.remainder(b);
      case SHIFT_LEFT -> a.shiftLeft(count);
      case SHIFT_RIGHT -> a.shiftRight(count);
      case BIT_AND -> a.and(b);
      case BIT_OR -> a.or(b);
      case BIT_XOR -> a.xor(b);
      default -> throw new AssertionError(operator);
    };
  }

  static Constant unary(UnaryOperator operator, Constant operand, ScalarType type) {
    if (operand instanceof Constant.FloatingPoint number) {
      return new Constant.FloatingPoint(-number.value());
    }
    BigInteger value = integerOf(operand);
    return new Constant.Int(
        type.wrap(operator == UnaryOperator.MINUS ? value.negate() : value.not()));
  }

  static boolean compare(BinaryOperator operator, Constant left, Constant right) {
    if (left instanceof Constant.FloatingPoint a && right instanceof Constant.FloatingPoint b) {
      if (Double.isNaN(a.value()) || Double.isNaN(b.value())) {
        return operator == BinaryOperator.NOT_EQUAL;
      }
      return holds(operator, a.value() == b.value() ? 0 : Double.compare(a.value(), b.value()));
    }
    return holds(operator, integerOf(left).compareTo(integerOf(right)));
  }

  /** Whether a comparison holds between operands whose order has the sign of {@code order}. */
  static boolean holds(BinaryOperator operator, int order) {
    return switch (operator) {
      case LESS -> order < 0;
      case GREATER -> order > 0;
      case LESS_EQUAL -> order <= 0;
      case GREATER_EQUAL -> order >= 0;
      case EQUAL -> order == 0;
      case NOT_EQUAL -> order != 0;
      default -> throw new AssertionError(operator);
    };
  }

  static Constant convert(Constant operand, ScalarType to) {
    if (operand instanceof Constant.FloatingPoint number) {
      return to.isFloating()
          ? new Constant.FloatingPoint(FloatFormats.round(number.value(), to))
          : new Constant.Int(truncate(number.value(), to));
    }
    BigInteger value = integerOf(operand);
    if (to.isInteger()) {
      return new Constant.Int(to.wrap(value));
    }
    return new Constant.FloatingPoint(FloatFormats.round(value, to));
  }

  /** Out of range the result is unspecified; like the GPU, this saturates at 32 bits or more. */
  private static BigInteger truncate(double value, ScalarType type) {
    if (Double.isNaN(value)) {
      return BigInteger.ZERO;
    }
    double finite = Math.min(Math.max(value, -Double.MAX_VALUE), Double.MAX_VALUE);
    return type.wrap(clamp(new BigDecimal(finite).toBigInteger(), Conversions.promoted(type)));
  }

  private static BigInteger clamp(BigInteger value, ScalarType type) {
    return value.max(type.minimum()).min(type.maximum());
  }

  /** The 64 bits of the nearest value that a {@code long} or a {@code ulong} holds. */
  static long nearestLong(BigInteger value) {
    return value.bitLength() < Long.SIZE
        ? value.longValue()
        : clamp(value, ScalarType.integer(Long.BYTES, value.signum() < 0)).longValue();
  }

  /** Null for the primitives that are not pure functions of their arguments. */
  static @Nullable Constant primitive(
      Primitive primitive, List<Constant> arguments, ScalarType type) {
    int bits = type.bits();
    BigInteger x = ScalarType.integer(type.size(), false).wrap(integerOf(arguments.get(0)));
    int count = integerOf(arguments.get(arguments.size() - 1)).intValue() & (bits - 1);
    int unused = Long.SIZE - bits;
    BigInteger result =
        switch (primitive) {
          case EXPECT -> x;
          case BYTE_SWAP -> BigInteger.valueOf(Long.reverseBytes(x.longValue()) >>> unused);
          case BIT_REVERSE -> BigInteger.valueOf(Long.reverse(x.longValue()) >>> unused);
          case ABSOLUTE -> integerOf(arguments.get(0)).abs();
          case POPULATION_COUNT -> BigInteger.valueOf(x.bitCount());
          case LEADING_ZEROS -> BigInteger.valueOf(bits - x.bitLength());
          case TRAILING_ZEROS -> BigInteger.valueOf(x.setBit(bits).getLowestSetBit());
          case ROTATE_LEFT -> x.shiftLeft(count).or(x.shiftRight(bits - count));
          case ROTATE_RIGHT -> x.shiftRight(count).or(x.shiftLeft(bits - count));
          default -> null;
        };
    return result == null ? null : new Constant.Int(type.wrap(result));
  }

  static BigInteger integerOf(Constant constant) {
    return ((Constant.Int) constant).value();
  }
}
