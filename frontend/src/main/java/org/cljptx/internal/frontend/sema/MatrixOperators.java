package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INVALID_CAST;

import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** The operators of cooperative matrices, as those of the vector of a work-item's elements. */
final class MatrixOperators {
  private MatrixOperators() {}

  /** {@code + - * /} of two matrices of one type, and {@code *} of a matrix and a scalar. */
  static Expr binary(BinaryOperator operator, OperandPair operands) {
    Type left = operands.left().type();
    Type right = operands.right().type();
    MatrixType type = left instanceof MatrixType matrix ? matrix : (MatrixType) right;
    boolean isAllowed =
        switch (operator) {
          case ADD, SUBTRACT, DIVIDE -> left.equals(right);
          case MULTIPLY -> left.equals(right) || scales(left, type) || scales(right, type);
          default -> false;
        };
    if (!isAllowed) {
      return operands.refuse();
    }
    VectorType share = type.share();
    return matrixOf(
        new Expr.Binary(
            operator,
            Conversions.convert(elementsOf(operands.left()), share),
            Conversions.convert(elementsOf(operands.right()), share),
            operands.context().pragmas().mayContract(),
            share,
            operands.span()),
        type);
  }

  static Expr negate(Expr matrix, MatrixType type, Span span) {
    return matrixOf(
        new Expr.Unary(UnaryOperator.MINUS, elementsOf(matrix), type.share(), span), type);
  }

  static Expr filled(MatrixType type, Expr scalar) {
    return matrixOf(Conversions.convert(scalar, type.share()), type);
  }

  static Expr zero(MatrixType type, Span span) {
    return filled(type, Conversions.zero(type.element(), span));
  }

  /** A cast changes the type of the elements, and may make an accumulator the next product's A. */
  static Expr cast(Context context, Expr matrix, MatrixType from, MatrixType to, Span span) {
    boolean keepsUse = from.use() == to.use();
    boolean feedsProduct = from.use() == MatrixType.Use.ACCUMULATOR && to.use() == MatrixType.Use.A;
    if (from.rows() != to.rows() || from.columns() != to.columns() || !(keepsUse || feedsProduct)) {
      return context.invalid(INVALID_CAST, span, from, to);
    }
    Expr elements = elementsOf(matrix);
    if (from.element() != to.element()) {
      elements = new Expr.Convert(Expr.Conversion.NUMERIC, elements, to.share(), span);
    }
    Expr converted = matrixOf(elements, to);
    return from.run() == to.run()
        ? converted
        : new MatrixLibrary(span).redistribute(converted, from, to);
  }

  /** A matrix as the vector that its subscripts index; it is a place if the matrix is one. */
  static Operand subscripted(Context context, Operand matrix, MatrixType type) {
    if (!(matrix instanceof Place place)) {
      return elementsOf((Expr) matrix);
    }
    context.unassigned().mayWrite(place);
    QualType share = place.qualType().withType(type.share());
    // As an array of one share, a matrix in a packed struct keeps its lesser alignment.
    Expr first = Conversions.integer(0, ScalarType.LONG, place.span());
    return new Place.Element(place, first, share, place.span());
  }

  private static boolean scales(Type factor, MatrixType matrix) {
    return factor instanceof ScalarType && (factor.isInteger() || matrix.element().isFloating());
  }

  /** Leaves a scalar as it is. */
  private static Expr elementsOf(Expr value) {
    return value.type() instanceof MatrixType matrix
        ? new Expr.Convert(Expr.Conversion.MATRIX, value, matrix.share(), value.span())
        : value;
  }

  private static Expr matrixOf(Expr elements, MatrixType type) {
    return new Expr.Convert(Expr.Conversion.MATRIX, elements, type, elements.span());
  }
}
