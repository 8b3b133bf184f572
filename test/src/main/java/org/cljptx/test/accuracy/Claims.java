package org.cljptx.test.accuracy;

import java.util.List;
import java.util.stream.Stream;

/** Which functions are checked in each mode, and against which bounds. */
final class Claims {
  private static final List<Rule> RULES =
      Stream.concat(RoundedFunctions.rules().stream(), ExactFunctions.rules().stream()).toList();

  /** The functions that have {@code half_} and {@code native_} forms. */
  private static final List<String> WITH_CHEAP_FORMS =
      List.of(
          "sin", "cos", "tan", "exp", "exp2", "exp10", "log", "log2", "log10", "divide", "recip",
          "sqrt", "rsqrt", "powr");

  private Claims() {}

  static List<Claim> of(Mode mode) {
    boolean withConstants = mode == Mode.FLOAT || mode == Mode.DOUBLE;
    boolean withWholePowers = withConstants || mode == Mode.HALF || mode == Mode.FLUSHING;
    return Stream.of(
            RULES,
            withConstants ? ConstantOperands.rules() : List.<Rule>of(),
            withWholePowers ? WholePowers.rules() : List.<Rule>of())
        .flatMap(List::stream)
        .flatMap(rule -> claims(rule, mode))
        .toList();
  }

  private static Stream<Claim> claims(Rule rule, Mode mode) {
    MathsFunction function = rule.function();
    boolean applies =
        switch (mode) {
          case FLOAT, DOUBLE, HALF, FLUSHING -> true;
          case HALF2 -> function.isPlainCall();
          case REDUCED, NATIVE -> WITH_CHEAP_FORMS.contains(function.name());
          case RELAXED -> !function.name().equals("ilogb (special)");
          case PRECISE -> List.of("divide", "recip", "sqrt").contains(function.name());
        };
    if (!applies) {
      return Stream.empty();
    }
    MathsFunction called =
        switch (mode) {
          case REDUCED -> function.prefixed("half_");
          case NATIVE -> function.prefixed("native_");
          default -> function;
        };
    return bounds(rule, mode).stream().map(bound -> new Claim(called, mode, bound));
  }

  /** The native_ functions have no specified bounds; they are held to those of relaxed maths. */
  private static List<Bound> bounds(Rule rule, Mode mode) {
    return switch (mode) {
      case FLOAT, DOUBLE, HALF, HALF2, FLUSHING -> List.of(rule.bound(mode.format));
      case REDUCED -> List.of(Bound.ulps(8192));
      case NATIVE, RELAXED -> RelaxedBounds.of(rule);
      case PRECISE -> List.of(Bound.ulps(0));
    };
  }
}
