package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.SlipDiagnostic.CONSTANT_LOGICAL_OPERAND;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.NEGATED_OPERAND;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.SELF_COMPARISON;

import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;

/**
 * Warns of operators that treat a number as a truth value or the reverse, and of comparisons that
 * decide nothing. It spares what macros wrote, where a constant is often a setting.
 */
final class TruthSlips {
  private final Context context;

  TruthSlips(Context context) {
    this.context = context;
  }

  /** Checks an operator, given the values of its operands before they are converted. */
  void check(Expression.Binary syntax, Expr left, Expr right) {
    if (SyntaxSlips.isInMacro(syntax)) {
      return;
    }
    BinaryOperator operator = syntax.operator();
    if (SyntaxSlips.isComparison(operator)) {
      checkSelfComparison(syntax, left, right);
      // Between truth values, as in "!a == !b" and "!a == 0", the negation is meant.
      if (isNumber(right)) {
        checkNegation(syntax, left);
      }
    } else if (operator == BinaryOperator.BIT_AND && !isTruth(right)) {
      checkNegation(syntax, left);
    } else if (operator == BinaryOperator.LOGICAL_AND || operator == BinaryOperator.LOGICAL_OR) {
      checkConstantOperand(syntax, left, right);
    }
  }

  /** Finds {@code !n & 1} and {@code !n == 2}. */
  private void checkNegation(Expression.Binary syntax, Expr left) {
    if (SyntaxSlips.isNegation(syntax.left())
        && !SyntaxSlips.isInMacro(syntax.left())
        && left instanceof Expr.Compare negation
        && negation.type() instanceof ScalarType
        && !isTruth(negation.left())) {
      context.report(NEGATED_OPERAND, syntax.span(), syntax.operator());
    }
  }

  /** Finds {@code n == 1 || 2} and {@code flags && 4}. */
  private void checkConstantOperand(Expression.Binary syntax, Expr left, Expr right) {
    if (isNumber(right) && left.type().isInteger() && !isInMacro(right)) {
      BinaryOperator bitwise =
          syntax.operator() == BinaryOperator.LOGICAL_AND
              ? BinaryOperator.BIT_AND
              : BinaryOperator.BIT_OR;
      context.report(CONSTANT_LOGICAL_OPERAND, right.span(), syntax.operator(), bitwise);
    }
  }

  /** Spares floating point, where {@code x != x} tests for a NaN. */
  private void checkSelfComparison(Expression.Binary syntax, Expr left, Expr right) {
    ScalarType lane = left.type().laneType();
    if (left instanceof Expr.Load
        && (lane == null ? left.type() instanceof PointerType : lane.isInteger())
        && context.isReachable()
        && areSame(left, right)) {
      boolean holds =
          switch (syntax.operator()) {
            case EQUAL, LESS_EQUAL, GREATER_EQUAL -> true;
            default -> false;
          };
      context.report(SELF_COMPARISON, syntax.span(), holds);
    }
  }

  /** Whether two operands are written alike, and give the same value each time. */
  private static boolean areSame(Operand first, Operand second) {
    if (isInMacro(first)
        || isInMacro(second)
        || (first instanceof Place place && place.qualType().isVolatile())) {
      return false;
    } else if (first instanceof Expr.Load a && second instanceof Expr.Load b) {
      return areSame(a.place(), b.place());
    } else if (first instanceof Place.Variable a && second instanceof Place.Variable b) {
      return a.symbol().equals(b.symbol());
    } else if (first instanceof Place.Member a && second instanceof Place.Member b) {
      return a.field().equals(b.field()) && areSame(a.base(), b.base());
    } else if (first instanceof Place.Lanes a && second instanceof Place.Lanes b) {
      return a.lanes().equals(b.lanes()) && areSame(a.vector(), b.vector());
    } else if (first instanceof Place.Element a && second instanceof Place.Element b) {
      return areSame(a.array(), b.array()) && areSame(a.index(), b.index());
    } else if (first instanceof Place.Dereference a && second instanceof Place.Dereference b) {
      return areSame(a.pointer(), b.pointer());
    } else if (first instanceof Expr.PointerOffset a && second instanceof Expr.PointerOffset b) {
      return areSame(a.pointer(), b.pointer()) && areSame(a.index(), b.index());
    } else if (first instanceof Expr.Convert a && second instanceof Expr.Convert b) {
      return a.type().equals(b.type()) && areSame(a.operand(), b.operand());
    }
    return first instanceof Expr.IntegerConstant a
        && second instanceof Expr.IntegerConstant b
        && a.value().equals(b.value());
  }

  /** Whether a value is a constant that no truth value can equal. */
  private static boolean isNumber(Expr value) {
    return value instanceof Expr.IntegerConstant constant && constant.value().bitLength() > 1;
  }

  private static boolean isTruth(Expr value) {
    if (value instanceof Expr.Convert convert && isTruth(convert.operand())) {
      return true;
    }
    if (value instanceof Expr.Binary binary) {
      return switch (binary.operator()) {
        case BIT_AND, BIT_OR, BIT_XOR -> isTruth(binary.right()) && isTruth(binary.left());
        default -> false;
      };
    }
    return value.type() == ScalarType.BOOL
        || value instanceof Expr.Compare
        || value instanceof Expr.Logical;
  }

  private static boolean isInMacro(Operand operand) {
    return SourceManager.isInMacro(operand.span().caret());
  }
}
