package org.cljptx.test.library;

import java.util.Random;
import org.cljptx.internal.frontend.types.ScalarType;

/** Seeded operands that crowd around the borders of types, and around ties in rounding. */
final class Samples {
  private static final int[] BORDER_EXPONENTS = {0, 1, 7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64};

  /** Around the least and the greatest half, bfloat16 and float. */
  private static final int[] RANGE_EXPONENTS = {
    -150, -149, -134, -133, -126, -25, -24, -14, 16, 127, 128
  };

  private static final int[] PRECISIONS = {8, 11, 24};

  private final Random random;

  Samples(long seed) {
    random = new Random(seed);
  }

  Lane next(ScalarType type) {
    if (random.nextInt(5) == 0) {
      return new Lane(type, random.nextLong());
    }
    return type.isFloating() ? floating(type) : new Lane(type, integer());
  }

  private long integer() {
    long magnitude =
        switch (random.nextInt(4)) {
          case 0 -> random.nextLong() >>> random.nextInt(Long.SIZE);
          case 1 -> (1L << random.nextInt(Long.SIZE)) + (1L << random.nextInt(Long.SIZE));
          default -> (1L << pick(BORDER_EXPONENTS)) + random.nextInt(5) - 2;
        };
    return random.nextBoolean() ? magnitude : -magnitude;
  }

  private Lane floating(ScalarType type) {
    double magnitude =
        switch (random.nextInt(7)) {
          case 0 -> new double[] {0, Double.POSITIVE_INFINITY, Double.NaN}[random.nextInt(3)];
          case 1 -> random.nextInt(600) / 2.0;
          case 2 -> Math.scalb(1.0, pick(BORDER_EXPONENTS)) - random.nextInt(3) / 2.0;
          case 3 -> Math.scalb(1 - Math.scalb(1.0, -random.nextInt(27)), pick(RANGE_EXPONENTS));
          case 4 -> 1 + Math.scalb(2.0 * random.nextInt(4) + 1, -pick(PRECISIONS));
          default -> Math.scalb(random.nextDouble(), random.nextInt(40) - 8);
        };
    long nudge = random.nextBoolean() ? 0 : random.nextInt(3) - 1;
    return new Lane(type, narrow(type, magnitude) + nudge).withSign(random.nextBoolean());
  }

  private static long narrow(ScalarType type, double value) {
    return switch (type) {
      case DOUBLE -> Double.doubleToLongBits(value);
      case FLOAT -> Float.floatToIntBits((float) value);
      default -> Lane.nearest(type, value).bits();
    };
  }

  private int pick(int[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
