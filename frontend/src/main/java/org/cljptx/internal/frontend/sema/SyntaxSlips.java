package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.SlipDiagnostic.ASSIGNMENT_AS_CONDITION;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.CHAINED_COMPARISON;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.COMMA_IN_INDEX;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.PRECEDENCE;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.REVERSED_ASSIGNMENT;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.UNUSED_COMPARISON;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.UNUSED_VALUE;

import java.util.EnumSet;
import java.util.Set;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.SourceManager;

/**
 * Warns of expressions that parse otherwise than they read. It spares what macros wrote, since
 * their users cannot add the parentheses.
 */
final class SyntaxSlips {
  private static final Set<BinaryOperator> ORDERINGS =
      EnumSet.of(
          BinaryOperator.LESS,
          BinaryOperator.GREATER,
          BinaryOperator.LESS_EQUAL,
          BinaryOperator.GREATER_EQUAL);

  private final Context context;

  SyntaxSlips(Context context) {
    this.context = context;
  }

  void checkBinary(Expression.Binary outer) {
    if (isInMacro(outer)) {
      return;
    }
    checkOperand(outer, outer.left());
    checkOperand(outer, outer.right());
  }

  private void checkOperand(Expression.Binary outer, Expression operand) {
    if (!(operand instanceof Expression.Binary inner) || isInMacro(inner)) {
      return;
    }
    if (ORDERINGS.contains(outer.operator()) && ORDERINGS.contains(inner.operator())) {
      context.report(CHAINED_COMPARISON, outer.span(), inner.operator());
    } else if (bindsSurprisingly(outer, inner.operator())) {
      context.report(PRECEDENCE, inner.span(), inner.operator(), outer.operator());
    }
  }

  private static boolean bindsSurprisingly(Expression.Binary outer, BinaryOperator inner) {
    return switch (outer.operator()) {
      // "a < b & c < d" is a way to avoid a branch, and the only "and" that vectors need.
      case BIT_AND, BIT_OR, BIT_XOR ->
          isComparison(inner) && !(isTruth(outer.left()) && isTruth(outer.right()));
      case SHIFT_LEFT, SHIFT_RIGHT ->
          inner == BinaryOperator.ADD || inner == BinaryOperator.SUBTRACT;
      default -> false;
    };
  }

  /** Finds {@code x =+ 1}, but not {@code x=-1}. */
  void checkAssignment(Expression.Assignment assignment) {
    if (assignment.operator() == null
        && !isInMacro(assignment)
        && assignment.value() instanceof Expression.Unary sign
        && (sign.operator() == UnaryOperator.PLUS || sign.operator() == UnaryOperator.MINUS)
        && sign.span().caret() == assignment.span().caret() + 1
        && !SourceManager.isInMacro(sign.operand().span().begin())
        && sign.operand().span().begin() > sign.span().caret() + 1) {
      context.report(REVERSED_ASSIGNMENT, assignment.span(), sign.operator());
    }
  }

  void checkCondition(Expression condition) {
    if (condition instanceof Expression.Assignment assignment && assignment.operator() == null) {
      context.report(ASSIGNMENT_AS_CONDITION, condition.span());
    }
  }

  void checkIndex(Expression index) {
    if (index instanceof Expression.Comma comma
        && !(comma.operands().get(0) instanceof Expression.Assignment)
        && !isInMacro(comma)) {
      context.report(COMMA_IN_INDEX, comma.span());
    }
  }

  /** Macros often leave a value unused, but they put it in parentheses. */
  void checkDiscarded(Expression expression) {
    if (expression instanceof Expression.Binary binary) {
      switch (binary.operator()) {
        case LOGICAL_AND, LOGICAL_OR -> {}
        case EQUAL -> context.report(UNUSED_COMPARISON, binary.span());
        default -> context.report(UNUSED_VALUE, binary.span());
      }
    }
  }

  private static boolean isTruth(Expression syntax) {
    Expression bare = ExpressionChecker.withoutParentheses(syntax);
    if (!(bare instanceof Expression.Binary binary)) {
      return isNegation(bare);
    }
    return switch (binary.operator()) {
      case BIT_AND, BIT_OR, BIT_XOR -> isTruth(binary.right());
      case LOGICAL_AND, LOGICAL_OR -> true;
      default -> isComparison(binary.operator());
    };
  }

  static boolean isComparison(BinaryOperator operator) {
    return ORDERINGS.contains(operator)
        || operator == BinaryOperator.EQUAL
        || operator == BinaryOperator.NOT_EQUAL;
  }

  static boolean isNegation(Expression syntax) {
    return syntax instanceof Expression.Unary unary && unary.operator() == UnaryOperator.NOT;
  }

  static boolean isInMacro(Expression syntax) {
    return SourceManager.isInMacro(syntax.span().caret());
  }
}
