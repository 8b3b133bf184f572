package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INCOMPLETE_POINTEE;

import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Checks the binary operators on scalars, vectors and pointers. */
final class BinaryChecker {
  private final Context context;
  private final TruthSlips truthSlips;

  BinaryChecker(Context context) {
    this.context = context;
    truthSlips = new TruthSlips(context);
  }

  Expr check(Expression.Binary syntax) {
    context.syntaxSlips().checkBinary(syntax);
    Expr left = context.expressions().value(syntax.left());
    Expr right = context.expressions().value(syntax.right());
    Expr result = apply(syntax.operator(), left, right, syntax.span());
    if (!result.type().isError()) {
      truthSlips.check(syntax, left, right);
    }
    return result;
  }

  Expr apply(BinaryOperator operator, Expr left, Expr right, Span span) {
    OperandPair operands = new OperandPair(context, operator.toString(), left, right, span);
    if (operands.hasError()) {
      return new Expr.Invalid(span);
    }
    if (left.type() instanceof MatrixType || right.type() instanceof MatrixType) {
      return MatrixOperators.binary(operator, operands);
    }
    return switch (operator) {
      case ADD, SUBTRACT ->
          operands.hasPointer()
              ? pointerArithmetic(operator, operands)
              : arithmetic(operator, operands);
      case MULTIPLY, DIVIDE -> arithmetic(operator, operands);
      case REMAINDER, BIT_AND, BIT_OR, BIT_XOR ->
          areIntegral(operands) ? arithmetic(operator, operands) : operands.refuse();
      case SHIFT_LEFT, SHIFT_RIGHT -> shift(operator, operands);
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL, EQUAL, NOT_EQUAL ->
          comparison(operator, operands);
      case LOGICAL_AND, LOGICAL_OR -> logical(operator == BinaryOperator.LOGICAL_AND, operands);
    };
  }

  /** Compares two values of one type. */
  static Expr compare(BinaryOperator operator, Expr left, Expr right, Span span) {
    Type result = left.type() instanceof VectorType vector ? vector.maskType() : ScalarType.INT;
    return new Expr.Compare(operator, left, right, result, span);
  }

  private static boolean areIntegral(OperandPair operands) {
    ScalarType left = operands.left().type().laneType();
    ScalarType right = operands.right().type().laneType();
    return left != null && left.isInteger() && right != null && right.isInteger();
  }

  private Expr arithmetic(BinaryOperator operator, OperandPair operands) {
    Type type = operands.arithmeticType();
    if (type.isError()) {
      return new Expr.Invalid(operands.span());
    }
    context.valueSlips().checkArithmetic(operator, operands, type);
    return binary(operator, operands, type);
  }

  /** The left operand alone decides the type; the count may be any integer, or as many of them. */
  private Expr shift(BinaryOperator operator, OperandPair operands) {
    Expr value = Conversions.promote(operands.left());
    Expr count = operands.right();
    Type type = value.type();
    if (!areIntegral(operands)
        || (count.type().lanes() != 1 && count.type().lanes() != type.lanes())) {
      return operands.refuse();
    }
    context.valueSlips().checkShift(type, count);
    Expr converted =
        count.type() instanceof VectorType && !count.type().equals(type)
            ? new Expr.Convert(Expr.Conversion.NUMERIC, count, type, count.span())
            : Conversions.convert(count, type);
    return new Expr.Binary(operator, value, converted, false, type, operands.span());
  }

  private Expr binary(BinaryOperator operator, OperandPair operands, Type type) {
    return new Expr.Binary(
        operator,
        Conversions.convert(operands.left(), type),
        Conversions.convert(operands.right(), type),
        context.pragmas().mayContract(),
        type,
        operands.span());
  }

  private static Expr comparison(BinaryOperator operator, OperandPair operands) {
    Type type = operands.hasPointer() ? operands.pointerType() : operands.arithmeticType();
    if (type.isError()) {
      return new Expr.Invalid(operands.span());
    }
    Expr left = Conversions.convert(operands.left(), type);
    return compare(operator, left, Conversions.convert(operands.right(), type), operands.span());
  }

  private Expr logical(boolean isAnd, OperandPair operands) {
    Span span = operands.span();
    if (!operands.hasVector()) {
      Expr left = context.expressions().toBool(operands.left());
      Expr right = context.expressions().toBool(operands.right());
      return left.type().isError() || right.type().isError()
          ? new Expr.Invalid(span)
          : new Expr.Logical(isAnd, left, right, span);
    }
    // Vectors evaluate both sides, and combine them lane by lane.
    if (!(operands.arithmeticType() instanceof VectorType type)) {
      return new Expr.Invalid(span);
    }
    Expr left = lanesNotZero(operands.left(), type);
    Expr right = lanesNotZero(operands.right(), type);
    BinaryOperator combine = isAnd ? BinaryOperator.BIT_AND : BinaryOperator.BIT_OR;
    return new Expr.Binary(combine, left, right, false, type.maskType(), span);
  }

  private static Expr lanesNotZero(Expr value, VectorType type) {
    Span span = value.span();
    Expr vector = Conversions.convert(value, type);
    return compare(BinaryOperator.NOT_EQUAL, vector, Conversions.zero(type, span), span);
  }

  private Expr pointerArithmetic(BinaryOperator operator, OperandPair operands) {
    boolean isSum = operator == BinaryOperator.ADD;
    boolean isSwapped = isSum && operands.left().type().isInteger();
    Expr base = isSwapped ? operands.right() : operands.left();
    Expr other = isSwapped ? operands.left() : operands.right();
    Span span = operands.span();
    if (!(base.type() instanceof PointerType pointer)) {
      return operands.refuse();
    }
    Type pointee = pointer.pointee().type();
    if (!pointee.isComplete() && !pointee.isVoid()) {
      return context.invalid(INCOMPLETE_POINTEE, span, pointee);
    }
    if (other.type().isInteger()) {
      Expr index = Conversions.convert(other, ScalarType.LONG);
      Expr steps =
          isSum ? index : new Expr.Unary(UnaryOperator.MINUS, index, ScalarType.LONG, span);
      return new Expr.PointerOffset(base, steps, /* isSubscript= */ false, pointer, span);
    }
    if (isSum
        || !(other.type() instanceof PointerType subtrahend)
        || !subtrahend.pointee().type().equals(pointee)
        || pointee.size() == 0) {
      return operands.refuse();
    }
    Type common = operands.pointerType();
    return common.isError()
        ? new Expr.Invalid(span)
        : new Expr.PointerDifference(
            Conversions.convert(base, common), Conversions.convert(other, common), span);
  }
}
