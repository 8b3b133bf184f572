package org.cljptx.test.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Correctly rounded arithmetic on a few recurring floats and doubles, among them both zeros,
 * subnormals, infinities and NaNs. No result depends on the bits of a NaN.
 */
final class RealProgram {
  private static final List<String> FORMS =
      List.of(
          "-%s",
          "fabs(%s)",
          "%s + %s",
          "%s - %s",
          "%s * %s",
          "fma(%s, %s, %s)",
          "fma(-%s, %s, -%s)",
          "fdim(%s, %s)",
          "copysign(%1$s, isnan(%2$s) ? 1 : %2$s)",
          // The order of the two zeros is not specified, and adding one leaves only one.
          "fmin(%s, %s) + 0",
          "fmax(%s, %s) + 0",
          "fmin(fmax(%s, 0), 1) + 0",
          "%1$s < %2$s ? %1$s : %2$s",
          "%1$s >= %2$s ? %1$s : %2$s",
          "%1$s < 0 ? -%1$s : %1$s",
          "%1$s == %2$s ? %3$s : %1$s");

  private static final List<String> TESTS =
      List.of(
          "%s < %s",
          "%s >= %s",
          "%s != %s",
          "!(%s > %s)",
          "islessgreater(%s, %s)",
          "isunordered(%s, %s)",
          "isinf(%s)",
          "isfinite(%s)",
          "isnormal(%s)");

  private final Dice dice;
  private final Code code;
  private final Rounds rounds;

  RealProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.code = kernel.code();
    this.rounds = new Rounds(dice, kernel, Rounds.ALL_BITS);
  }

  void write() {
    code.line("#pragma OPENCL FP_CONTRACT OFF");
    rounds.define(() -> anyType().integer(true), this::statements);
  }

  private void statements(List<Place> inputs) {
    List<String> values = new ArrayList<>(inputs.stream().map(this::real).toList());
    for (int i = 0; i < Rounds.STATEMENTS; i++) {
      List<String> few =
          Stream.generate(() -> dice.pick(values)).limit(dice.between(2, 3)).toList();
      Numeric type = anyType();
      Numeric bits = type.integer(false);
      String name = dice.localName("v");
      code.line(type + " " + name + " = " + expression(type, few, dice.between(1, 4)) + ";");
      rounds.observe(i, "isnan(%1$s) ? 1 : as_%2$s(%1$s)".formatted(name, bits), bits);
      if (dice.oneIn(4)) {
        values.add(name);
      }
    }
  }

  /** Any but a signalling NaN, which the minimum and maximum may or may not ignore. */
  private String real(Place input) {
    boolean isFloat = input.type().size() == Float.BYTES;
    Numeric type = new Numeric(isFloat ? Scalar.FLOAT : Scalar.DOUBLE, 1);
    int fraction = isFloat ? 23 : 52;
    String bits = input.text();
    String value =
        switch (dice.below(4)) {
          case 0 -> type.cast(bits);
          case 1 -> type.cast("(char)" + bits + " * 0.25f");
          case 2 -> "as_%s(%s << %d)".formatted(type, type.integer(false).cast(bits), fraction);
          default -> "(isnan(as_%1$s(%2$s)) ? NAN : as_%1$s(%2$s))".formatted(type, bits);
        };
    String name = dice.localName("x");
    code.line(type + " " + name + " = " + value + ";");
    return name;
  }

  private String expression(Numeric type, List<String> few, int depth) {
    if (depth == 0) {
      return type.cast(dice.oneIn(5) ? constant() : dice.pick(few));
    }
    Object[] terms =
        Stream.generate(() -> expression(type, few, dice.below(depth))).limit(4).toArray();
    String form =
        switch (dice.below(12)) {
          case 0 -> dice.pick("floor", "ceil", "trunc", "rint", "round") + "(%s)";
          case 1 -> dice.pick(TESTS) + dice.pick("", " ? %3$s : %4$s");
          case 2 -> convert(type, "", convert(type.of(dice.pick(Scalar.INTEGERS)), "_sat", "%s"));
          case 3 -> convert(type, "", expression(anyType(), few, depth - 1));
          case 4 -> type.scalar() == Scalar.DOUBLE ? dice.pick("%s / %s", "sqrt(%s)") : "-%s";
          default -> dice.pick(FORMS);
        };
    return type.cast(form.formatted(terms));
  }

  private String convert(Numeric type, String saturation, String value) {
    String rounding = dice.pick("", "", "_rte", "_rtz", "_rtp", "_rtn");
    return "convert_" + type + saturation + rounding + "(" + value + ")";
  }

  private String constant() {
    return dice.pick(
        "0.0f",
        "-0.0f",
        "1",
        "-1",
        "2",
        "0.5f",
        "-4",
        "3",
        "0.1",
        "FLT_MIN",
        "FLT_MAX",
        "INFINITY");
  }

  private Numeric anyType() {
    return new Numeric(dice.oneIn(3) ? Scalar.DOUBLE : Scalar.FLOAT, 1);
  }
}
