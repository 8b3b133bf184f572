package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.SlipDiagnostic.CONSTANT_OVERFLOW;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.DIVISION_BY_ZERO;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.DOUBLE_PROMOTION;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.ENDLESS_COUNTDOWN;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.MEMORY_ORDER;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.SHIFT_COUNT_WRAPS;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;

/** Warns of arithmetic whose constant operands show that it cannot do what was meant. */
final class ValueSlips {
  private final Context context;

  ValueSlips(Context context) {
    this.context = context;
  }

  /** Checks an operation whose operands meet at {@code type}. */
  void checkArithmetic(BinaryOperator operator, OperandPair operands, Type type) {
    if (type == ScalarType.DOUBLE) {
      checkPromotion(operands.left(), operands.right());
      checkPromotion(operands.right(), operands.left());
    } else if (ConstantArithmetic.isDivision(operator)
        && type.isInteger()
        && context.isReachable()
        && ConstantEvaluator.isKnownToBe(false, operands.right())) {
      context.report(DIVISION_BY_ZERO, operands.span()).highlight(operands.right().span());
    } else if (operator == BinaryOperator.MULTIPLY
        && type == ScalarType.INT
        && context.isReachable()) {
      checkProduct(operands);
    }
  }

  private void checkPromotion(Expr narrow, Expr wide) {
    if (narrow.type() == ScalarType.FLOAT
        && ConstantEvaluator.evaluate(wide) != null
        && ConstantEvaluator.evaluate(narrow) == null) {
      context.report(DOUBLE_PROMOTION, wide.span()).highlight(narrow.span());
    }
  }

  private void checkProduct(OperandPair operands) {
    if (operands.right() instanceof Expr.IntegerConstant factor) {
      long product =
          ConstantEvaluator.integer(operands.left()).orElse(0) * factor.value().longValue();
      if (product != (int) product) {
        context.report(CONSTANT_OVERFLOW, operands.span(), (int) product);
      }
    }
  }

  /** Macros for rotations rely on the count's wrapping, so only a written count is suspect. */
  void checkShift(Type shifted, Expr count) {
    if (shifted instanceof ScalarType scalar
        && count instanceof Expr.IntegerConstant constant
        && constant.value().compareTo(BigInteger.valueOf(scalar.bits())) >= 0
        && context.isReachable()
        && !SourceManager.isInMacro(count.span().caret())) {
      context.report(
          SHIFT_COUNT_WRAPS,
          count.span(),
          scalar,
          scalar.bits(),
          constant.value().intValue() & (scalar.bits() - 1));
    }
  }

  /** A load cannot release, nor a store acquire; a scope in an order's place is often neither. */
  void checkMemoryOrder(String function, List<Expr> arguments) {
    switch (function) {
      case "atomic_load_explicit" -> checkOrder(function, arguments.get(1), "memory_order_acquire");
      case "atomic_store_explicit" ->
          checkOrder(function, arguments.get(2), "memory_order_release");
      default -> {}
    }
  }

  private void checkOrder(String function, Expr order, String oneWay) {
    if (order instanceof Expr.IntegerConstant constant
        && Stream.of("memory_order_relaxed", oneWay, "memory_order_seq_cst")
            .map(NameResolver.ORDERS::get)
            .noneMatch(allowed -> allowed == constant.value().longValue())) {
      context.report(MEMORY_ORDER, order.span(), function);
    }
  }

  /** Finds {@code i >= 0} for an unsigned {@code i}. */
  void checkLoopCondition(Expr condition) {
    if (condition instanceof Expr.Convert truth
        && truth.operand() instanceof Expr.Compare compare
        && compare.operator() == BinaryOperator.GREATER_EQUAL
        && compare.left() instanceof Expr.Load counter
        && counter.type() instanceof ScalarType type
        && !type.isSigned()
        && ConstantEvaluator.isKnownToBe(false, compare.right())
        && !SourceManager.isInMacro(compare.right().span().caret())) {
      context.report(ENDLESS_COUNTDOWN, compare.span(), counter.place().qualType());
    }
  }
}
