package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.sema.Variance.UNIFORM;
import static org.cljptx.internal.frontend.sema.Variance.UNKNOWN;
import static org.cljptx.internal.frontend.sema.Variance.VARYING;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.Type;

/** Works out the {@link Variance} of expressions from that of a function's variables. */
final class VarianceEvaluator {
  /** Tells the variance of a call's result. */
  interface Calls {
    Variance resultOf(Expr.Call call, List<Variance> arguments);
  }

  private final FlowGraph graph;
  private final Variance[] variables;
  private final Calls calls;

  /** {@code variables} are by their numbers in the graph; {@link #apply} changes them. */
  VarianceEvaluator(FlowGraph graph, Variance[] variables, Calls calls) {
    this.graph = graph;
    this.variables = variables;
    this.calls = calls;
  }

  void apply(FlowGraph.Step step) {
    if (step instanceof FlowGraph.Write write) {
      variables[write.variable()] = write.value() == null ? UNKNOWN : of(write.value());
    } else if (step instanceof FlowGraph.Unset declared) {
      variables[declared.variable()] = UNKNOWN;
    }
  }

  List<Variance> ofArguments(Expr.Call call) {
    List<Variance> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      arguments.add(of(argument));
    }
    return arguments;
  }

  Variance of(Expr value) {
    if (value instanceof Expr.Load load) {
      return ofContents(load.place());
    } else if (value instanceof Expr.IntegerConstant
        || value instanceof Expr.FloatConstant
        || value instanceof Expr.Null) {
      return UNIFORM;
    } else if (value instanceof Expr.Convert convert) {
      return ofConversion(convert, of(convert.operand()));
    } else if (value instanceof Expr.Unary unary) {
      return of(unary.operand());
    } else if (value instanceof Expr.Binary binary) {
      return ofArithmetic(binary, of(binary.left()), of(binary.right()));
    } else if (value instanceof Expr.Compare compare) {
      // A pointer that varies is still not null.
      Variance operands = of(compare.left()).minus(of(compare.right()));
      return compare.left().type() instanceof PointerType ? operands.blurred() : operands;
    } else if (value instanceof Expr.Logical logical) {
      return ofLogical(logical);
    } else if (value instanceof Expr.Conditional choice) {
      return of(choice.condition())
          .blurred()
          .plus(of(choice.whenTrue()).or(of(choice.whenFalse())));
    } else if (value instanceof Expr.PointerOffset offset) {
      return of(offset.pointer()).plus(of(offset.index()));
    } else if (value instanceof Expr.AddressOf address) {
      return ofAddress(address.place());
    } else if (value instanceof Expr.Call call) {
      return calls.resultOf(call, ofArguments(call));
    } else if (value instanceof Expr.Update update) {
      return ofUpdate(update);
    } else if (value instanceof Expr.VectorLiteral literal) {
      return literal.parts().stream().map(this::of).reduce(Variance::or).orElseThrow();
    }
    return UNKNOWN;
  }

  private static Variance ofConversion(Expr.Convert convert, Variance operand) {
    Type source = convert.operand().type();
    boolean isLossy =
        source instanceof PointerType
            ? !(convert.type() instanceof PointerType)
            : source.isFloating() && convert.type().isInteger();
    return isLossy ? operand.blurred() : operand;
  }

  private Variance ofLogical(Expr.Logical logical) {
    boolean isDecided =
        ConstantEvaluator.isKnownToBe(!logical.isAnd(), logical.right())
            || (logical.left() instanceof Expr.Convert truth
                && !(truth.operand() instanceof Expr.Logical)
                && ConstantEvaluator.isKnownToBe(!logical.isAnd(), truth));
    return isDecided ? UNIFORM : of(logical.left()).plus(of(logical.right()));
  }

  private Variance ofUpdate(Expr.Update update) {
    Expr result = update.result();
    while (result instanceof Expr.Convert convert) {
      result = convert.operand();
    }
    Variance target = ofContents(update.target());
    Variance operand = of(update.operand());
    return result instanceof Expr.Binary binary
        ? ofArithmetic(binary, target, operand)
        : target.minus(operand);
  }

  /** Programs find a work-item's warp or group by dividing, shifting or masking its ID. */
  private static Variance ofArithmetic(Expr.Binary binary, Variance left, Variance right) {
    Variance both = left.minus(right);
    if (both != VARYING && binary.operator() != BinaryOperator.ADD) {
      return both;
    }
    return switch (binary.operator()) {
      case ADD -> left.plus(right);
      case SUBTRACT, BIT_XOR, SHIFT_LEFT -> both;
      case MULTIPLY ->
          ConstantEvaluator.isKnownToBe(false, left == UNIFORM ? binary.left() : binary.right())
              ? UNIFORM
              : both;
      case REMAINDER -> ConstantEvaluator.integer(binary.right()).orElse(0) == 1 ? UNIFORM : both;
      case BIT_AND -> ConstantEvaluator.integer(binary.right()).orElse(0) % 2 != 0 ? both : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  private Variance ofContents(Place place) {
    if (place instanceof Place.Lanes lanes) {
      return ofContents(lanes.vector());
    }
    if (place instanceof Place.Variable variable) {
      Integer number = graph.variables().get(variable.symbol());
      if (number != null) {
        return graph.escaped().get(number) ? UNKNOWN : variables[number];
      }
    }
    // A generic pointer may be to private memory, of which each work-item has its own.
    return place.qualType().space() == AddressSpace.PRIVATE
            || place.qualType().space() == AddressSpace.GENERIC
        ? UNKNOWN
        : ofAddress(place);
  }

  private Variance ofAddress(Place place) {
    if (place instanceof Place.Dereference dereference) {
      return of(dereference.pointer());
    } else if (place instanceof Place.Member member) {
      return ofAddress(member.base());
    } else if (place instanceof Place.Element element) {
      return ofAddress(element.array()).plus(of(element.index()));
    }
    return place instanceof Place.Variable ? UNIFORM : UNKNOWN;
  }
}
