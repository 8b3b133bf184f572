package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates expressions, in one of three ways: to a value, to the address of a record, or for their
 * effects alone. Operands go from left to right, except that an assignment takes its value first.
 */
final class Expressions {
  private final FunctionContext context;

  // An update's result holds no other update, so these need no stack.
  private @Nullable Value updatedValue;
  private @Nullable Value updateOperand;

  Expressions(FunctionContext context) {
    this.context = context;
  }

  /** Evaluates an expression that is neither {@code void} nor a record. */
  Value value(Expr expression) {
    if (expression instanceof Expr.Load load) {
      Places.Located source = context.places.locate(load.place());
      context.debug.moveTo(load.span());
      return context.places.load(source);
    }
    if (expression instanceof Expr.IntegerConstant constant) {
      return context.constants.integer(context.types.value(constant.type()), constant.value());
    }
    if (expression instanceof Expr.FloatConstant constant) {
      return context.constants.floatingPoint(
          context.types.value(constant.type()), constant.value());
    }
    if (expression instanceof Expr.Convert convert) {
      return convert.conversion() == Expr.Conversion.TO_BOOL
          ? context.conditions.truth(convert.operand())
          : context.conversions.convert(convert, value(convert.operand()));
    }
    if (expression instanceof Expr.Binary binary) {
      Value left = value(binary.left());
      Value right = value(binary.right());
      context.debug.moveTo(binary.span());
      return context.arithmetic.binary(binary, left, right);
    }
    if (expression instanceof Expr.Unary unary) {
      return context.arithmetic.unary(unary, value(unary.operand()));
    }
    if (expression instanceof Expr.Compare || expression instanceof Expr.Logical) {
      return context.conditions.asInteger(expression);
    }
    if (expression instanceof Expr.Conditional conditional) {
      return context.conditions.choose(conditional);
    }
    return effect(expression);
  }

  /** Evaluates a record. It stays at the address only until more code runs, so copy it at once. */
  Address record(Expr expression) {
    if (expression instanceof Expr.Load load) {
      return context.places.accessed(load.place());
    }
    if (expression instanceof Expr.Call call) {
      return context.calls.record(call);
    }
    if (expression instanceof Expr.Assign assign) {
      Address target = context.places.accessed(assign.target());
      store(assign.value(), target);
      return target;
    }
    if (expression instanceof Expr.Conditional conditional) {
      Address result = context.frame.temporary(conditional.type(), "chosen");
      context.conditions.forChosenArm(conditional, arm -> store(arm, result));
      return result;
    }
    return record(runUpToResult((Expr.Sequence) expression));
  }

  /** Evaluates an expression of any type but {@code void} into an object. */
  void store(Expr expression, Address target) {
    Type type = expression.type();
    if (type.isAggregate()) {
      Address source = record(expression);
      context.debug.moveTo(expression.span());
      context.module.marks.members(context.memory.copy(target, source, type.size()), type);
    } else {
      context.memory.store(value(expression), type, target);
    }
  }

  void discard(Expr expression) {
    if (expression instanceof Expr.Sequence sequence) {
      discard(runUpToResult(sequence));
    } else if (expression instanceof Expr.Conditional conditional) {
      context.conditions.forChosenArm(conditional, this::discard);
    } else if (expression.type().isAggregate()) {
      record(expression);
    } else if (expression instanceof Expr.Call || !expression.type().isVoid()) {
      value(expression);
    } else if (expression instanceof Expr.PrimitiveCall call) {
      new Primitives(context).perform(call);
    } else if (expression instanceof Expr.Convert toVoid) {
      discard(toVoid.operand());
    } else if (expression instanceof Expr.Load ofVoid) {
      context.places.locate(ofVoid.place());
    }
  }

  /** Evaluates the expressions that write memory or call something. */
  private Value effect(Expr expression) {
    if (expression instanceof Expr.Assign assign) {
      Value value = value(assign.value());
      Places.Located target = context.places.locate(assign.target());
      context.debug.moveTo(assign.span());
      context.places.store(value, target);
      return value;
    }
    if (expression instanceof Expr.Update update) {
      return update(update);
    }
    if (expression instanceof Expr.UpdatedValue) {
      return requireNonNull(updatedValue);
    }
    if (expression instanceof Expr.UpdateOperand) {
      return requireNonNull(updateOperand);
    }
    if (expression instanceof Expr.Call call) {
      return context.calls.value(call);
    }
    if (expression instanceof Expr.Printf printf) {
      return context.calls.printf(printf);
    }
    if (expression instanceof Expr.SamplerConstant sampler) {
      return context.calls.sampler(sampler);
    }
    if (expression instanceof Expr.PrimitiveCall call) {
      return new Primitives(context).compute(call);
    }
    if (expression instanceof Expr.Sequence sequence) {
      return value(runUpToResult(sequence));
    }
    return pointerOrVector(expression);
  }

  private Value pointerOrVector(Expr expression) {
    if (expression instanceof Expr.AddressOf addressOf) {
      return context.places.address(addressOf.place()).pointer();
    }
    if (expression instanceof Expr.PointerOffset offset) {
      return context.arithmetic.offset(
          offset.type(), value(offset.pointer()), value(offset.index()));
    }
    if (expression instanceof Expr.PointerDifference difference) {
      return context.arithmetic.difference(
          (PointerType) difference.left().type(),
          value(difference.left()),
          value(difference.right()));
    }
    if (expression instanceof Expr.Null) {
      return context.module.nulls.of(expression.type());
    }
    if (expression instanceof Expr.VectorLiteral literal) {
      List<Value> lanes = new ArrayList<>();
      for (Expr part : literal.parts()) {
        lanes.addAll(context.vectors.split(value(part), part.type()));
      }
      return context.vectors.join(lanes, literal.type());
    }
    if (expression instanceof Expr.Swizzle swizzle) {
      Expr vector = swizzle.vector();
      return context.vectors.swizzle(value(vector), vector.type(), swizzle.lanes());
    }
    if (expression instanceof Expr.ExtractLane lane) {
      Value vector = value(lane.vector());
      Value index = value(lane.index());
      context.module.marks.lane(lane.vector().type(), index);
      return context.builder.extractElement(vector, index);
    }
    return context.conditions.chooseLanes((Expr.Select) expression);
  }

  private Value update(Expr.Update update) {
    Value operand = value(update.operand());
    Places.Located target = context.places.locate(update.target());
    context.debug.moveTo(update.span());
    Value previous = context.places.load(target);
    updatedValue = previous;
    updateOperand = operand;
    Value result = value(update.result());
    context.places.store(result, target);
    return update.givesPrevious() ? previous : result;
  }

  /** Runs the statements of a sequence, whose variables then live to the enclosing block's end. */
  private Expr runUpToResult(Expr.Sequence sequence) {
    context.statements.emitAll(sequence.before());
    context.flow.ensureBlock();
    return sequence.result();
  }
}
