package org.cljptx.test.generator;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Many short expressions, mostly on 8 and 16 bits. A GPU has no registers that narrow, so its tools
 * must keep track of the bits above.
 */
final class NarrowProgram {
  private final Dice dice;
  private final Code code;
  private final Rounds rounds;

  NarrowProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.code = kernel.code();
    this.rounds = new Rounds(dice, kernel, Rounds.ALL_BITS);
  }

  void write() {
    rounds.define(this::anyType, this::statements);
  }

  private void statements(List<Place> inputs) {
    Scope scope = new Scope(inputs, List.of());
    for (int i = 0; i < Rounds.STATEMENTS; i++) {
      Numeric type = anyType();
      String name = dice.localName("v");
      code.line(type + " " + name + " = " + expression(type, scope, dice.between(1, 3)) + ";");
      if (dice.oneIn(8)) {
        String condition = new Expressions(dice, scope, 0).operators().condition();
        code.line("if (" + condition + ") " + name + " = " + expression(type, scope, 1) + ";");
      }
      rounds.observe(i, name, type);
      if (dice.oneIn(2)) {
        scope = scope.with(Place.readOnly(name, type));
      }
    }
  }

  private String expression(Numeric type, Scope scope, int depth) {
    if (depth == 0 || type.lanes() > 4) {
      return new Expressions(dice, scope, 0).of(type);
    }
    Function<Numeric, String> operands = operand -> expression(operand, scope, dice.below(depth));
    return switch (type.isReal() ? 0 : dice.below(8)) {
      case 0, 1 -> new Builtins(dice, operands).call(type);
      case 2 -> "convert_" + type + "(" + operands.apply(type.of(anyScalar())) + ")";
      case 3 -> arithmetic(type, operands);
      default -> new Operators(dice, operands).apply(type);
    };
  }

  /** Unlike {@link Operators}, this negates the least value, which promotion makes safe. */
  private String arithmetic(Numeric type, Function<Numeric, String> operands) {
    if (type.scalar().size() >= Integer.BYTES) {
      return "convert_" + type + "(" + operands.apply(type.of(anyScalar())) + ")";
    }
    Numeric promoted = type.of(Scalar.INT);
    String form = dice.pick("-%s", "abs(%s)", "%s - %s", "%s + %s", "max(%s, %s)", "%s / (%s | 1)");
    Object[] terms =
        Stream.generate(() -> "convert_" + promoted + "(" + operands.apply(type) + ")")
            .limit(2)
            .toArray();
    return "convert_" + type + "(" + form.formatted(terms) + ")";
  }

  private Scalar anyScalar() {
    return Scalar.integer(dice.pick(List.of(1, 1, 1, 2, 2, 2, 2, 4, 4, 8)), !dice.oneIn(3));
  }

  private Numeric anyType() {
    return new Numeric(anyScalar(), dice.pick(List.of(1, 1, 1, 1, 2, 2, 4)));
  }
}
