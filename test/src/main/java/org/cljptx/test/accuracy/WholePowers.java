package org.cljptx.test.accuracy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cljptx.test.reference.Wide;

/**
 * Whole powers of whole numbers, which must be exact while the format holds all smaller whole
 * numbers too. The specification does not ask for that, but programs truncate such results.
 */
final class WholePowers {
  /** Beyond this exponent, only 0, 1 and -1 have such powers. */
  private static final int HIGHEST_EXPONENT = 53;

  /** All bases up to this are tried, and for each exponent as many of the largest. */
  private static final int BASES = 40;

  private static final double NONE = Double.NaN;

  private WholePowers() {}

  static List<Rule> rules() {
    return List.of(
        rule("pow", Operands.X_Y, in -> power(in, in.x(), in.y())),
        rule("powr", Operands.X_Y, in -> in.x() > 0 ? power(in, in.x(), in.y()) : NONE),
        rule("pown", Operands.X_N, in -> power(in, in.x(), in.y())),
        rule("exp10", Operands.X, in -> power(in, 10, in.x())));
  }

  static List<Input> inputs(Format format, Operands operands) {
    return switch (operands) {
      case X -> IntStream.range(0, BASES).mapToObj(n -> Input.unary(format, n)).toList();
      case X_Y, X_N -> pairs(format);
      case X_Y_Z -> List.of();
    };
  }

  private static List<Input> pairs(Format format) {
    List<Input> pairs = new ArrayList<>();
    for (int n = -HIGHEST_EXPONENT; n <= HIGHEST_EXPONENT; n++) {
      double largest = n > 0 ? Math.floor(Math.pow(2, (double) format.precision / n)) : 1;
      for (int i = 0; i < Math.min(BASES, largest); i++) {
        for (double base : new double[] {1 + i, -1 - i, largest - i}) {
          pairs.add(new Input(format, base, n, 1));
        }
      }
    }
    return pairs;
  }

  /** A rule for the inputs that have a {@code result}. */
  private static Rule rule(String name, Operands operands, ToDoubleFunction<Input> result) {
    MathsFunction call = MathsFunction.of(name, operands, in -> Wide.of(result.applyAsDouble(in)));
    // Only exp10 of a float is swept, and so needs its domain in OpenCL C.
    String condition = operands == Operands.X ? "x == rint(x) && x >= 0 && x <= 7" : "whole x^y";
    var domain = new Domain(condition, in -> !Double.isNaN(result.applyAsDouble(in)));
    return Rule.everywhere(
        call.variant(name + " (whole)", call.expression()), Bound.ulps(0).on(domain));
  }

  /** The power, or {@link #NONE} if it need not be exact. */
  private static double power(Input input, double base, double exponent) {
    int precision = input.format().precision;
    double limit = Math.scalb(1.0, precision);
    if (base == 0 || base % 1 != 0 || exponent % 1 != 0 || Math.abs(base) > limit) {
      return NONE;
    }
    if (Math.abs(base) == 1) {
      return exponent % 2 == 0 ? 1 : base;
    }
    if (exponent < 0 || exponent > precision) {
      return NONE;
    }
    BigInteger exact = BigInteger.valueOf((long) base).pow((int) exponent);
    boolean isHeld = exact.abs().compareTo(BigInteger.ONE.shiftLeft(precision)) <= 0;
    return isHeld ? exact.doubleValue() : NONE;
  }
}
