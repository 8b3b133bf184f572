package org.cljptx.test.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Integer expressions in which two or three operands recur. Only then do terms cancel, regroup and
 * fuse, which optimisers must get right at the ends of the range too.
 */
final class AlgebraProgram {
  /** Defined for all operands of an unsigned type. */
  private static final List<String> WRAPPING =
      List.of(
          "-%s",
          "~%s",
          "%s + %s",
          "%s - %s",
          "%s * %s",
          "%s * %s + %s",
          "%s - %s * %s",
          "%s + %s - %s",
          "%1$s + %2$s < %1$s",
          "%1$s - %2$s > %1$s",
          "%s + (%s < %s)",
          "%s - (%s < %s)");

  /** Defined for all operands of either sign. */
  private static final List<String> ORDERED =
      List.of(
          "abs(%s)",
          "min(%s, %s)",
          "max(%s, %s)",
          "abs_diff(%s, %s)",
          "mul_hi(%s, %s)",
          "%1$s < %2$s ? %1$s : %3$s",
          "%1$s == %2$s ? %3$s : %2$s",
          "%s > 0 ? %s : %s",
          "-(%s <= %s)",
          "(%1$s > %2$s) - (%1$s < %2$s)",
          "%s >> %s",
          "%s & %s",
          "%s | %s",
          "%s ^ %s");

  private final Dice dice;
  private final Code code;
  private final Rounds rounds;

  AlgebraProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.code = kernel.code();
    this.rounds = new Rounds(dice, kernel, Rounds.ALL_BITS);
  }

  void write() {
    rounds.define(this::anyType, this::statements);
  }

  private void statements(List<Place> inputs) {
    List<Place> values = new ArrayList<>(inputs);
    for (int i = 0; i < Rounds.STATEMENTS; i++) {
      List<Place> few = Stream.generate(() -> dice.pick(values)).limit(dice.between(2, 3)).toList();
      Numeric type = dice.oneIn(4) ? anyType() : (Numeric) few.get(0).type();
      String name = dice.localName("v");
      code.line(type + " " + name + " = " + expression(type, few, dice.between(2, 4)) + ";");
      rounds.observe(i, name, type);
      if (dice.oneIn(4)) {
        values.add(Place.readOnly(name, type));
      }
    }
  }

  private String expression(Numeric type, List<Place> few, int depth) {
    if (depth == 0 || type.isVector() || type.isReal()) {
      return new Expressions(dice, new Scope(few, List.of()), 0).of(type);
    }
    return switch (type.size() < Integer.BYTES ? dice.below(3) : dice.below(10)) {
      case 0 -> new Builtins(dice, other -> operand(other, few, depth)).call(type);
      case 1 -> new Operators(dice, other -> operand(other, few, depth)).apply(type);
      case 2 -> type.cast(expression(anyType(), few, depth - 1));
      case 3, 4, 5 -> type.cast(fill(ORDERED, type.integer(!dice.oneIn(3)), few, depth));
      default -> type.cast(fill(WRAPPING, type.integer(false), few, depth));
    };
  }

  private String fill(List<String> forms, Numeric type, List<Place> few, int depth) {
    Object[] terms = Stream.generate(() -> operand(type, few, depth)).limit(3).toArray();
    return dice.pick(forms).formatted(terms);
  }

  private String operand(Numeric type, List<Place> few, int depth) {
    return expression(type, few, dice.below(depth));
  }

  private Numeric anyType() {
    return new Numeric(Scalar.integer(dice.pick(List.of(4, 4, 4, 8, 8)), dice.oneIn(2)), 1);
  }
}
