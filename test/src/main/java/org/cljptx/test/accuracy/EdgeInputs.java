package org.cljptx.test.accuracy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** The inputs at which functions change their behaviour, in every combination. */
final class EdgeInputs {
  /** The double and the float that come closest to a multiple of π/2. */
  private static final double HARDEST_DOUBLE_ANGLE = 6381956970095103.0 * 0x1p797;

  private static final double HARDEST_FLOAT_ANGLE = 16367173 * 0x1p72;

  private EdgeInputs() {}

  static List<Input> of(Format format, Operands operands) {
    List<Input> inputs = combinations(format, operands);
    inputs.addAll(WholePowers.inputs(format, operands));
    return inputs;
  }

  private static List<Input> combinations(Format format, Operands operands) {
    double[] one = {1};
    double[] values = signed(format, DoubleStream.concat(extremes(format), landmarks(format)));
    double[] few = signed(format, extremes(format));
    return switch (operands) {
      case X -> product(format, signed(format, withThresholds(format, values)), one, one);
      case X_Y -> product(format, values, values, one);
      case X_N -> product(format, values, integers(format), one);
      case X_Y_Z -> product(format, few, few, few);
    };
  }

  private static DoubleStream extremes(Format format) {
    double infinity = Double.POSITIVE_INFINITY;
    return DoubleStream.of(
        0,
        format.decode(1),
        format.minNormal(),
        1,
        format.step(infinity, -1),
        infinity,
        Double.NaN);
  }

  private static DoubleStream landmarks(Format format) {
    double lastFraction = Math.scalb(1.0, format.precision - 1);
    return DoubleStream.concat(
        DoubleStream.of(0.25, 0.5, 1.5, 2, 2.5, 3, 4, 10, Math.PI, 0x1p31),
        DoubleStream.of(
            format.decode(3),
            format.step(format.minNormal(), -1),
            format.step(0.5, -1),
            format.step(1, -1),
            format.step(1, 1),
            lastFraction - 0.5,
            lastFraction + 1,
            2 * lastFraction,
            Math.scalb(1.0, format.maxExponent - 2),
            Math.scalb(1.0, format.maxExponent),
            Math.scalb(1.0, (format.maxExponent + 1) / 2)));
  }

  /** Adds where exponentials overflow and underflow, hard angles, and the neighbours of all. */
  private static DoubleStream withThresholds(Format format, double[] values) {
    DoubleStream thresholds =
        DoubleStream.of(
                format.maxExponent + 1,
                format.maxExponent + 2,
                format.minExponent,
                format.minExponent - format.precision)
            .flatMap(twos -> DoubleStream.of(twos, twos * Math.log(2), twos * Math.log10(2)));
    DoubleStream angles =
        DoubleStream.of(Math.PI / 4, Math.PI / 2, HARDEST_FLOAT_ANGLE, HARDEST_DOUBLE_ANGLE);
    return DoubleStream.concat(DoubleStream.of(values), DoubleStream.concat(thresholds, angles))
        .flatMap(value -> DoubleStream.of(-2, -1, 0, 1, 2).map(n -> format.step(value, (long) n)));
  }

  private static double[] integers(Format format) {
    int top = format.maxExponent;
    return DoubleStream.of(0, 1, 2, 3, 4, 5, top, top + 1, 2 * top + format.precision - 2)
        .flatMap(
            n ->
                DoubleStream.of(
                    n, 0 - n, (1 << 24) + n, Integer.MAX_VALUE - n, Integer.MIN_VALUE + n))
        .distinct()
        .toArray();
  }

  private static double[] signed(Format format, DoubleStream values) {
    return values.map(format::round).flatMap(x -> DoubleStream.of(x, -x)).distinct().toArray();
  }

  private static List<Input> product(Format format, double[] xs, double[] ys, double[] zs) {
    List<Input> inputs = new ArrayList<>();
    for (double x : xs) {
      for (double y : ys) {
        for (double z : zs) {
          inputs.add(new Input(format, x, y, z));
        }
      }
    }
    return inputs;
  }
}
