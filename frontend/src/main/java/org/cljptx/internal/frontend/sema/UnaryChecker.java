package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.ADDRESS_OF_LANE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.ADDRESS_OF_VALUE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INVALID_OPERAND;

import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;

/** Checks the prefix and postfix operators. */
final class UnaryChecker {
  private final Context context;
  private final AssignmentChecker assignments;
  private final AccessChecker accesses;

  UnaryChecker(Context context, AssignmentChecker assignments, AccessChecker accesses) {
    this.context = context;
    this.assignments = assignments;
    this.accesses = accesses;
  }

  Operand check(Expression.Unary syntax) {
    return switch (syntax.operator()) {
      case ADDRESS_OF -> addressOf(syntax);
      case PRE_INCREMENT, PRE_DECREMENT, POST_INCREMENT, POST_DECREMENT -> assignments.step(syntax);
      case PLUS, MINUS, COMPLEMENT, NOT, DEREFERENCE -> ofValue(syntax);
    };
  }

  private Operand ofValue(Expression.Unary syntax) {
    Expr value = context.expressions().value(syntax.operand());
    Type type = value.type();
    UnaryOperator operator = syntax.operator();
    Span span = syntax.span();
    if (type.isError()) {
      return value;
    }
    if (operator == UnaryOperator.DEREFERENCE && type instanceof PointerType pointer) {
      return new Place.Dereference(value, pointer.pointee(), span);
    }
    if (operator == UnaryOperator.MINUS && type instanceof MatrixType matrix) {
      return MatrixOperators.negate(value, matrix, span);
    }
    Expr promoted = Conversions.promote(value);
    ScalarType lane = type.laneType();
    if (operator == UnaryOperator.NOT && (lane != null || type instanceof PointerType)) {
      Expr zero = Conversions.zero(promoted.type(), span);
      return BinaryChecker.compare(BinaryOperator.EQUAL, promoted, zero, span);
    }
    if (lane == null
        || operator == UnaryOperator.DEREFERENCE
        || (operator == UnaryOperator.COMPLEMENT && lane.isFloating())) {
      return context.invalid(INVALID_OPERAND, span, operator, type);
    }
    return operator == UnaryOperator.PLUS
        ? promoted
        : new Expr.Unary(operator, promoted, promoted.type(), span);
  }

  private Expr addressOf(Expression.Unary syntax) {
    ExpressionChecker expressions = context.expressions();
    Operand operand =
        ExpressionChecker.withoutParentheses(syntax.operand())
                instanceof Expression.Subscript element
            ? accesses.subscript(
                expressions.operand(element.base()), element, /* mayBePastEnd= */ true)
            : expressions.operand(syntax.operand());
    Span span = syntax.span();
    if (operand.type().isError()) {
      return new Expr.Invalid(span);
    }
    if (!(operand instanceof Place place)) {
      return context.invalid(ADDRESS_OF_VALUE, span, operand.type());
    }
    if (place instanceof Place.Lanes || place instanceof Place.Lane) {
      return context.invalid(ADDRESS_OF_LANE, span);
    }
    if (place.type() instanceof ImageType || place.type() == SpecialType.SAMPLER) {
      return context.invalid(INVALID_OPERAND, span, syntax.operator(), place.type());
    }
    context.unassigned().mayWrite(place);
    return new Expr.AddressOf(place, new PointerType(place.qualType()), span);
  }
}
