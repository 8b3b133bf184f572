package org.cljptx.test.library;

import static org.cljptx.internal.frontend.types.ScalarType.BFLOAT16;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;

/** The operators and functions of {@code bfloat16}, in exact arithmetic. */
final class BfloatModel implements Model {
  /** The functions, and each operator as if it were one. */
  static List<Builtin> overloads() {
    List<Builtin> all = new ArrayList<>(Selection.named("fabs|f?min|f?max|fma"));
    all.removeIf(builtin -> builtin.type().result().laneType() != BFLOAT16);
    for (int lanes : List.of(1, 2, 3, 8)) {
      Type type = BFLOAT16.withLanes(lanes);
      for (String name : List.of("ADD", "SUBTRACT", "MULTIPLY", "DIVIDE")) {
        all.add(operator(name, type, type, 2));
      }
      all.add(operator("NEGATE", type, type, 1));
      all.add(
          operator(
              "LESS", lanes == 1 ? ScalarType.INT : ScalarType.SHORT.withLanes(lanes), type, 2));
    }
    return all;
  }

  private static Builtin operator(String name, Type result, Type operand, int count) {
    var type = new FunctionType(result, Collections.nCopies(count, QualType.of(operand)), false);
    return new Builtin(name, type, name + " " + operand, true, null);
  }

  @Override
  public String definitions() {
    return """
        #define ADD(x, y) x + y
        #define SUBTRACT(x, y) x - y
        #define MULTIPLY(x, y) x * y
        #define DIVIDE(x, y) x / y
        #define NEGATE(x) -x
        #define LESS(x, y) x < y
        """;
  }

  @Override
  public List<Lane> result(Builtin builtin, List<List<Lane>> arguments) {
    return Model.lanewise(BfloatModel::apply).result(builtin, arguments);
  }

  private static Lane apply(Builtin builtin, List<Lane> operands) {
    Lane x = operands.get(0);
    Lane y = operands.get(Math.min(1, operands.size() - 1));
    Lane one = Lane.nearest(BFLOAT16, 1);
    Type result = builtin.type().result();
    return switch (builtin.name()) {
      case "ADD" -> fused(x, one, y);
      case "SUBTRACT" -> fused(x, one, y.withSign(!y.topBit()));
      case "MULTIPLY" -> fused(x, y, Lane.nearest(BFLOAT16, -0.0));
      case "DIVIDE" -> quotient(x, y);
      case "NEGATE" -> x.withSign(!x.topBit());
      case "LESS" ->
          new Lane(result.laneType(), x.real() < y.real() ? (result.lanes() == 1 ? 1 : -1) : 0);
      case "fabs" -> x.withSign(false);
      case "fma" -> fused(x, y, operands.get(2));
      default -> extreme(builtin.name().endsWith("min"), x, y);
    };
  }

  /** Doubles settle what is infinite, NaN or zero, as they hold every product exactly. */
  private static Lane fused(Lane x, Lane y, Lane z) {
    double rough = x.real() * y.real() + z.real();
    return Double.isFinite(rough) && rough != 0
        ? nearest(x.exact().multiply(y.exact()).add(z.exact()))
        : Lane.nearest(BFLOAT16, rough);
  }

  private static Lane quotient(Lane x, Lane y) {
    double rough = x.real() / y.real();
    return Double.isFinite(rough) && rough != 0
        ? nearest(x.exact().divide(y.exact(), new MathContext(200)))
        : Lane.nearest(BFLOAT16, rough);
  }

  /** Open in the sign of a zero, and for a signalling NaN. */
  private static Lane extreme(boolean isMinimum, Lane x, Lane y) {
    if (x.isNan() || y.isNan()) {
      return isSignalling(x) || isSignalling(y) ? null : x.isNan() ? y : x;
    }
    return x.real() == 0 && y.real() == 0 ? null : (x.real() < y.real()) == isMinimum ? x : y;
  }

  private static boolean isSignalling(Lane x) {
    return x.isNan() && (x.bits() & 0x40) == 0;
  }

  private static Lane nearest(BigDecimal value) {
    return Lane.rounded(BFLOAT16, value, RoundingMode.HALF_EVEN);
  }
}
