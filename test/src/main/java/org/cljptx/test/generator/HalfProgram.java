package org.cljptx.test.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Correctly rounded arithmetic on {@code half} or {@code bfloat16} vectors, whose lanes are
 * regrouped, and cut from and read as integers. All values stay finite, as the bits of a NaN are
 * not specified.
 */
final class HalfProgram {
  /**
   * A format of 16 bits.
   *
   * @param bounded operations whose results keep within the bound of their first operand
   */
  record Format(String name, String quarter, List<String> bounded) {}

  static final Format HALF =
      new Format("half", "0.25h", List.of("-%s", "fabs(%s)", "floor(%s)", "copysign(%s, %s)"));
  static final Format BFLOAT16 =
      new Format("bfloat16", "(bfloat16)0.25f", List.of("-%s", "fabs(%s)", "%s / (fabs(%s) + 1)"));

  /** Any aligned 16 of these bits are below 2 in either format. */
  private static final long BELOW_TWO = 0xbfff_bfff_bfff_bfffL;

  /** Two levels of arithmetic on such values cannot overflow. */
  private static final int LARGEST_OPERAND = 8;

  private static final List<Integer> WIDTHS = List.of(1, 1, 2, 2, 2, 4, 4, 8);
  private static final Scalar BITS = Scalar.integer(Short.BYTES, false);

  /** An expression, and a bound on its magnitude. */
  private record Half(String text, int lanes, long bound) {}

  private final Format format;
  private final Dice dice;
  private final Code code;
  private final Rounds rounds;
  private final List<Half> operands = new ArrayList<>();

  HalfProgram(Format format, Dice dice, Kernel kernel) {
    this.format = format;
    this.dice = dice;
    this.code = kernel.code();
    this.rounds = new Rounds(dice, kernel, BELOW_TWO);
  }

  void write() {
    code.line("#pragma OPENCL EXTENSION cl_khr_fp16 : enable");
    code.line("#pragma OPENCL FP_CONTRACT OFF");
    rounds.define(this::inputType, this::statements);
  }

  private Numeric inputType() {
    return dice.oneIn(3)
        ? new Numeric(dice.pick(List.of(Scalar.UINT, Scalar.ULONG)), dice.between(1, 2))
        : new Numeric(BITS, dice.pick(WIDTHS));
  }

  private void statements(List<Place> inputs) {
    inputs.forEach(this::addOperands);
    for (int i = 0; i < Rounds.STATEMENTS; i++) {
      Half value = expression(dice.pick(WIDTHS), dice.between(0, 2));
      String name = dice.localName("v");
      code.line(type(value.lanes()) + " " + name + " = " + value.text() + ";");
      long bound = Math.max(value.bound(), dice.oneIn(3) ? change(name, value.lanes()) : 0);
      Numeric bits = new Numeric(BITS, value.lanes());
      rounds.observe(i, "as_" + bits + "(" + name + ")", bits);
      if (bound <= LARGEST_OPERAND) {
        operands.add(new Half(name, value.lanes(), bound));
      }
    }
    // The wide values must outlive the halves that were cut from them.
    inputs.forEach(input -> code.checksum(input.text(), input.type()));
  }

  /** Assigns to a variable or one of its lanes, perhaps on a condition. Returns the new bound. */
  private long change(String variable, int lanes) {
    boolean whole = lanes == 1 || dice.oneIn(2);
    String condition =
        whole || dice.oneIn(2) ? "if (" + operand(1).text() + " < " + operand(1).text() + ") " : "";
    Half value = expression(whole ? lanes : 1, dice.below(2));
    code.line(condition + variable + (whole ? "" : swizzle(lanes, 1)) + " = " + value.text() + ";");
    return value.bound();
  }

  private void addOperands(Place input) {
    Numeric type = (Numeric) input.type();
    String cut = "convert_" + type.of(BITS) + "(" + input.text() + ")";
    operands.add(fromBits(cut, type.lanes()));
    operands.add(fromBits(input.text(), type.size() / Short.BYTES));
  }

  private Half expression(int lanes, int depth) {
    if (depth == 0) {
      return operand(lanes);
    }
    Half a = expression(lanes, dice.below(depth));
    Half b = expression(lanes, dice.below(depth));
    Half c = expression(lanes, dice.below(depth));
    Numeric bits = new Numeric(BITS, lanes);
    long product = a.bound() * b.bound();
    return switch (dice.below(10)) {
      case 0, 1 -> apply(dice.pick("%s + %s", "%s - %s"), a.bound() + b.bound(), a, b);
      case 2 -> apply("%s * %s", product, a, b);
      case 3 -> apply("fma(%s, %s, %s)", product + c.bound(), a, b, c);
      case 4 -> apply(dice.pick(format.bounded()), a.bound(), a, b);
      case 5 -> apply("%1$s < %2$s ? %1$s : %3$s", Math.max(a.bound(), c.bound()), a, b, c);
      case 6 -> {
        String widened = "convert_" + bits.of(Scalar.FLOAT) + "(%s)";
        yield apply(
            "convert_"
                + type(lanes)
                + dice.pick("(", "_rtz(", "_rtp(")
                + widened
                + " * "
                + widened
                + ")",
            product,
            a,
            b);
      }
      case 7 -> {
        // The order of the two zeros is not specified.
        String form =
            dice.pick("fmax(%s, fabs(%s) + ", "fmin(%s, -fabs(%s) - ") + format.quarter() + ")";
        yield apply(form, Math.max(a.bound(), b.bound() + 1), a, b);
      }
      case 8 -> {
        Numeric integer = bits.of(Scalar.integer(dice.pick(List.of(1, 2, 4)), dice.oneIn(2)));
        String rounded = "convert_" + integer + dice.pick("_sat", "_sat_rtn", "_sat_rte") + "(%s)";
        yield apply("convert_" + type(lanes) + "(" + rounded + ")", a.bound(), a);
      }
      default -> {
        String operand = "as_" + bits + "(%s)";
        String sum = operand + dice.pick(" + ", " - ", " ^ ") + operand;
        yield fromBits(
            bits.cast(apply(sum, 0, a, b).text() + " & " + bits.constant(BELOW_TWO)), lanes);
      }
    };
  }

  /** Takes an operand whole, picks lanes from it, or joins two shorter ones. */
  private Half operand(int lanes) {
    Half source = dice.pick(operands);
    if (source.lanes() == lanes && !dice.oneIn(4)) {
      return source;
    }
    if (lanes > 1 && dice.oneIn(2)) {
      Half low = operand(lanes / 2);
      Half high = operand(lanes / 2);
      String joined = "((" + type(lanes) + ")(" + low.text() + ", " + high.text() + "))";
      return new Half(joined, lanes, Math.max(low.bound(), high.bound()));
    }
    String picked =
        source.lanes() == 1
            ? "((" + type(lanes) + ")" + source.text() + ")"
            : source.text() + swizzle(source.lanes(), lanes);
    return new Half(picked, lanes, source.bound());
  }

  private String swizzle(int from, int to) {
    return Stream.generate(() -> String.valueOf(dice.below(from)))
        .limit(to)
        .collect(Collectors.joining("", ".s", ""));
  }

  private static Half apply(String form, long bound, Half... arguments) {
    Object[] texts = Stream.of(arguments).map(Half::text).toArray();
    return new Half("(" + form.formatted(texts) + ")", arguments[0].lanes(), bound);
  }

  private Half fromBits(String bits, int lanes) {
    return new Half("as_" + type(lanes) + "(" + bits + ")", lanes, 2);
  }

  private String type(int lanes) {
    return format.name() + (lanes > 1 ? String.valueOf(lanes) : "");
  }
}
