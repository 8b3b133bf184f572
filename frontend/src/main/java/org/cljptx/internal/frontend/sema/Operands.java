package org.cljptx.internal.frontend.sema;

import java.util.List;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ScalarType;

/** Lists the parts of a typed expression. */
final class Operands {
  private Operands() {}

  /** The places and values directly inside an operand, but for the statements of a sequence. */
  static List<? extends Operand> of(Operand operand) {
    return operand instanceof Place place ? ofPlace(place) : ofValue((Expr) operand);
  }

  /** Whether evaluating an operand may do more than give its value. */
  static boolean haveEffects(Operand operand) {
    return isEffect(operand) || of(operand).stream().anyMatch(Operands::haveEffects);
  }

  private static boolean isEffect(Operand operand) {
    if (operand instanceof Expr.Call call) {
      return !call.function().is(FunctionSymbol.Trait.CONST)
          && !call.function().is(FunctionSymbol.Trait.PURE);
    } else if (operand instanceof Expr.PrimitiveCall call) {
      // The checked operations, which give a bool, store their result.
      return call.type().isVoid() || call.type() == ScalarType.BOOL;
    }
    return operand instanceof Expr.Assign
        || operand instanceof Expr.Update
        || operand instanceof Expr.Printf
        || operand instanceof Expr.Sequence
        || (operand instanceof Expr.Load load && load.place().qualType().isVolatile());
  }

  private static List<? extends Operand> ofPlace(Place place) {
    if (place instanceof Place.Dereference dereference) {
      return List.of(dereference.pointer());
    } else if (place instanceof Place.Member member) {
      return List.of(member.base());
    } else if (place instanceof Place.Element element) {
      return List.of(element.array(), element.index());
    } else if (place instanceof Place.Lanes lanes) {
      return List.of(lanes.vector());
    } else if (place instanceof Place.Lane lane) {
      return List.of(lane.vector(), lane.index());
    } else if (place instanceof Place.Temporary temporary) {
      return of(temporary.initializer());
    }
    return List.of();
  }

  static List<Expr> of(Initializer initializer) {
    return initializer.stores().stream().map(Initializer.Store::value).toList();
  }

  private static List<? extends Operand> ofValue(Expr value) {
    if (value instanceof Expr.Load load) {
      return List.of(load.place());
    } else if (value instanceof Expr.Convert convert) {
      return List.of(convert.operand());
    } else if (value instanceof Expr.Binary binary) {
      return List.of(binary.left(), binary.right());
    } else if (value instanceof Expr.Compare compare) {
      return List.of(compare.left(), compare.right());
    } else if (value instanceof Expr.Logical logical) {
      return List.of(logical.left(), logical.right());
    } else if (value instanceof Expr.Unary unary) {
      return List.of(unary.operand());
    } else if (value instanceof Expr.AddressOf address) {
      return List.of(address.place());
    } else if (value instanceof Expr.PointerOffset offset) {
      return List.of(offset.pointer(), offset.index());
    } else if (value instanceof Expr.PointerDifference difference) {
      return List.of(difference.left(), difference.right());
    } else if (value instanceof Expr.Conditional choice) {
      return List.of(choice.condition(), choice.whenTrue(), choice.whenFalse());
    } else if (value instanceof Expr.Select select) {
      return List.of(select.mask(), select.whenTrue(), select.whenFalse());
    } else if (value instanceof Expr.Assign assign) {
      return List.of(assign.value(), assign.target());
    } else if (value instanceof Expr.Update update) {
      return List.of(update.operand(), update.target());
    } else if (value instanceof Expr.Call call) {
      return call.arguments();
    } else if (value instanceof Expr.Printf call) {
      return call.arguments();
    } else if (value instanceof Expr.PrimitiveCall call) {
      return call.arguments();
    } else if (value instanceof Expr.VectorLiteral literal) {
      return literal.parts();
    } else if (value instanceof Expr.Swizzle swizzle) {
      return List.of(swizzle.vector());
    } else if (value instanceof Expr.ExtractLane lane) {
      return List.of(lane.vector(), lane.index());
    } else if (value instanceof Expr.Sequence sequence) {
      return List.of(sequence.result());
    }
    return List.of();
  }
}
