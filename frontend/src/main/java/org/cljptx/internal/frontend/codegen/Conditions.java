package org.cljptx.internal.frontend.codegen;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** Truth values, and the expressions that choose by them. */
final class Conditions {
  private final FunctionContext context;

  Conditions(FunctionContext context) {
    this.context = context;
  }

  /** Branches on whether a scalar or a pointer differs from zero. */
  void branch(Expr condition, BasicBlock whenTrue, BasicBlock whenFalse) {
    Flow flow = context.flow;
    if (withoutTest(condition) instanceof Expr.Logical logical) {
      BasicBlock undecided = flow.newBlock(logical.isAnd() ? "and" : "or");
      branch(
          logical.left(),
          logical.isAnd() ? undecided : whenTrue,
          logical.isAnd() ? whenFalse : undecided);
      flow.join(undecided);
      if (flow.isReachable()) {
        branch(logical.right(), whenTrue, whenFalse);
      }
    } else {
      flow.branch(truth(condition), whenTrue, whenFalse);
    }
  }

  /** Whether a scalar or a pointer differs from zero, as an {@code i1}. */
  Value truth(Expr condition) {
    Expr tested = withoutTest(condition);
    if (tested instanceof Expr.Compare compare) {
      return compare(compare);
    }
    if (tested instanceof Expr.Logical logical) {
      return logical(logical);
    }
    Type type = tested.type();
    Value value = context.expressions.value(tested);
    return type == ScalarType.BOOL
        ? value
        : context.arithmetic.compare(
            BinaryOperator.NOT_EQUAL, type, value, context.module.nulls.of(type));
  }

  /** The value of a comparison or logical operator: true is 1, or -1 in a vector's lane. */
  Value asInteger(Expr condition) {
    Type type = condition.type();
    return context.builder.resizeInteger(
        truth(condition), context.types.value(type), type instanceof VectorType);
  }

  Value choose(Expr.Conditional conditional) {
    List<Value> values = new ArrayList<>();
    List<BasicBlock> origins = new ArrayList<>();
    forChosenArm(
        conditional,
        arm -> {
          values.add(context.expressions.value(arm));
          origins.add(context.flow.current());
        });
    if (values.size() == 1) {
      return values.get(0);
    }
    Phi chosen = context.builder.phi(values.get(0).type());
    for (int i = 0; i < values.size(); i++) {
      chosen.addIncoming(values.get(i), origins.get(i));
    }
    return context.module.floatingPoint.choice(chosen);
  }

  /** Emits each arm that the condition can choose with {@code emitter}, and then joins them. */
  void forChosenArm(Expr.Conditional conditional, Consumer<Expr> emitter) {
    Flow flow = context.flow;
    BasicBlock whenTrue = flow.newBlock("cond.true");
    BasicBlock whenFalse = flow.newBlock("cond.false");
    BasicBlock end = flow.newBlock("cond.end");
    branch(conditional.condition(), whenTrue, whenFalse);
    flow.join(whenTrue);
    if (flow.isReachable()) {
      emitter.accept(conditional.whenTrue());
      flow.jump(end);
    }
    flow.join(whenFalse);
    if (flow.isReachable()) {
      emitter.accept(conditional.whenFalse());
    }
    flow.join(end);
  }

  Value chooseLanes(Expr.Select select) {
    Value mask = context.expressions.value(select.mask());
    Value whenTrue = context.expressions.value(select.whenTrue());
    Value whenFalse = context.expressions.value(select.whenFalse());
    Value isSet =
        context.builder.compare(IntPredicate.SLT, mask, context.constants.zero(mask.type()));
    return context.module.floatingPoint.choice(context.builder.select(isSet, whenTrue, whenFalse));
  }

  private Value compare(Expr.Compare compare) {
    Value left = context.expressions.value(compare.left());
    Value right = context.expressions.value(compare.right());
    context.debug.moveTo(compare.span());
    return context.arithmetic.compare(compare.operator(), compare.left().type(), left, right);
  }

  /** Gives {@code a && b} the value of {@code a ? b : false}, and likewise {@code a || b}. */
  private Value logical(Expr.Logical logical) {
    Span span = logical.span();
    Expr decided =
        new Expr.IntegerConstant(
            BigInteger.valueOf(logical.isAnd() ? 0 : 1), ScalarType.BOOL, span);
    Expr whenTrue = logical.isAnd() ? logical.right() : decided;
    Expr whenFalse = logical.isAnd() ? decided : logical.right();
    return choose(new Expr.Conditional(logical.left(), whenTrue, whenFalse, ScalarType.BOOL, span));
  }

  private static Expr withoutTest(Expr condition) {
    return condition instanceof Expr.Convert convert
            && convert.conversion() == Expr.Conversion.TO_BOOL
        ? convert.operand()
        : condition;
  }
}
