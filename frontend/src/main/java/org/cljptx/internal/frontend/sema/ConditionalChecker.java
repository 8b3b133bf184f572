package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.FLOATING_CONDITION;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.MASK_MISMATCH;

import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Checks {@code ?:}, which branches on a scalar and selects lanes by a vector. */
final class ConditionalChecker {
  private final Context context;

  ConditionalChecker(Context context) {
    this.context = context;
  }

  Expr check(Expression.Conditional syntax) {
    ExpressionChecker expressions = context.expressions();
    Expr test = expressions.value(syntax.condition());
    Constant known = test.type() instanceof ScalarType ? ConstantEvaluator.evaluate(test) : null;
    Expr whenTrue;
    if (syntax.whenTrue() != null) {
      whenTrue = arm(syntax.whenTrue(), known != null && !known.isTrue());
    } else if (known != null) {
      whenTrue = test;
    } else {
      // GNU's "a ?: b" evaluates a once.
      Place.Temporary saved = Conversions.materialize(test);
      whenTrue = new Expr.Load(new Place.Variable(saved.symbol(), test.span()), test.span());
      test = new Expr.Load(saved, test.span());
    }
    Expr whenFalse = arm(syntax.whenFalse(), known != null && known.isTrue());
    OperandPair arms = new OperandPair(context, "?:", whenTrue, whenFalse, syntax.span());
    if (test.type().isError() || arms.hasError()) {
      return new Expr.Invalid(syntax.span());
    }
    ScalarType lane = test.type().laneType();
    if (lane != null && lane.isFloating()) {
      return context.invalid(FLOATING_CONDITION, test.span(), test.type());
    }
    return test.type() instanceof VectorType mask ? select(test, mask, arms) : branch(test, arms);
  }

  private Expr arm(Expression syntax, boolean isNeverChosen) {
    return context.checkUnreachableIf(isNeverChosen, () -> context.expressions().value(syntax));
  }

  private Expr branch(Expr test, OperandPair arms) {
    Expr condition = context.expressions().toBool(test);
    Type type = commonType(arms);
    if (condition.type().isError() || type.isError()) {
      return new Expr.Invalid(arms.span());
    }
    Expr whenTrue = Conversions.convert(arms.left(), type);
    Expr whenFalse = Conversions.convert(arms.right(), type);
    return new Expr.Conditional(condition, whenTrue, whenFalse, type, arms.span());
  }

  private static Type commonType(OperandPair arms) {
    Type first = arms.left().type();
    Type second = arms.right().type();
    if (first.isVoid() || second.isVoid()) {
      return SpecialType.VOID;
    }
    if (arms.hasPointer()) {
      return arms.pointerType();
    }
    return first.laneType() == null && first.equals(second) ? first : arms.arithmeticType();
  }

  private Expr select(Expr test, VectorType mask, OperandPair arms) {
    Type type =
        arms.left().type() instanceof ScalarType a && arms.right().type() instanceof ScalarType b
            ? new VectorType(
                Conversions.higher(Conversions.higher(a, b).withoutLongLong(), ScalarType.CHAR),
                mask.length())
            : arms.arithmeticType();
    if (!(type instanceof VectorType result)) {
      return new Expr.Invalid(arms.span());
    }
    if (!result.maskType().equals(mask.maskType())) {
      return context.invalid(MASK_MISMATCH, arms.span(), mask, result);
    }
    Expr whenTrue = Conversions.convert(arms.left(), result);
    Expr whenFalse = Conversions.convert(arms.right(), result);
    return new Expr.Select(test, whenTrue, whenFalse, result, arms.span());
  }
}
