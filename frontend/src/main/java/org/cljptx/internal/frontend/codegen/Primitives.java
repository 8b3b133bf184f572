package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** The operations that become LLVM intrinsics or instructions in place of a call. */
final class Primitives {
  private final FunctionContext context;

  Primitives(FunctionContext context) {
    this.context = context;
  }

  /** Emits a primitive that has a value. */
  Value compute(Expr.PrimitiveCall call) {
    List<Value> arguments = evaluateArguments(call);
    Value x = arguments.get(0);
    Value zeroIsPoison = context.constants.bool(false);
    return switch (call.primitive()) {
      case EXPECT -> expect(x, arguments.get(1));
      case BYTE_SWAP -> callOverloaded("llvm.bswap", x);
      case BIT_REVERSE -> callOverloaded("llvm.bitreverse", x);
      case ABSOLUTE -> callOverloaded("llvm.abs", x, context.constants.bool(false));
      case POPULATION_COUNT -> callOverloaded("llvm.ctpop", x);
      case LEADING_ZEROS -> callOverloaded("llvm.ctlz", x, zeroIsPoison);
      case TRAILING_ZEROS -> callOverloaded("llvm.cttz", x, zeroIsPoison);
      case ROTATE_LEFT -> callOverloaded("llvm.fshl", x, x, arguments.get(1));
      case ROTATE_RIGHT -> callOverloaded("llvm.fshr", x, x, arguments.get(1));
      case CHECKED_ADD -> checked(Opcode.ADD, call, arguments);
      case CHECKED_SUBTRACT -> checked(Opcode.SUB, call, arguments);
      case CHECKED_MULTIPLY -> checked(Opcode.MUL, call, arguments);
      default -> throw new IllegalArgumentException(call.primitive() + " has no value");
    };
  }

  /** Emits a primitive that has none. */
  void perform(Expr.PrimitiveCall call) {
    List<Value> arguments = evaluateArguments(call);
    IrBuilder builder = context.builder;
    switch (call.primitive()) {
      case ASSUME -> builder.call(context.module.ir.intrinsic("llvm.assume"), arguments);
      case TRAP -> builder.call(context.module.ir.intrinsic("llvm.trap"));
      case UNREACHABLE -> {
        builder.unreachable();
        context.flow.terminated();
        context.flow.ensureBlock();
      }
      case MEMORY_COPY -> transfer("llvm.memcpy", arguments);
      case MEMORY_MOVE -> transfer("llvm.memmove", arguments);
      case MEMORY_SET -> builder.memset(arguments.get(0), 1, arguments.get(1), arguments.get(2));
      default -> throw new IllegalArgumentException(call.primitive() + " has a value");
    }
  }

  private List<Value> evaluateArguments(Expr.PrimitiveCall call) {
    List<Value> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      arguments.add(context.expressions.value(argument));
    }
    context.debug.moveTo(call.span());
    return arguments;
  }

  /** At twice the width only huge unsigned products wrap, and not into the range of the result. */
  private Value checked(Opcode opcode, Expr.PrimitiveCall call, List<Value> arguments) {
    IrBuilder builder = context.builder;
    ScalarType left = requireNonNull(call.arguments().get(0).type().laneType());
    ScalarType right = requireNonNull(call.arguments().get(1).type().laneType());
    QualType target = ((PointerType) call.arguments().get(2).type()).pointee();
    ScalarType result = requireNonNull(target.type().laneType());
    int bits = Math.max(result.bits(), Math.max(left.bits(), right.bits()));
    IrType wide = builder.context().types().integer(2 * bits);
    Value exact =
        builder.binary(
            opcode,
            builder.resizeInteger(arguments.get(0), wide, left.isSigned()),
            builder.resizeInteger(arguments.get(1), wide, right.isSigned()));
    Value kept = builder.resizeInteger(exact, context.types.value(result), false);
    context.memory.store(kept, result, Address.of(arguments.get(2), target, target.alignment()));
    return builder.compare(
        IntPredicate.NE, builder.resizeInteger(kept, wide, result.isSigned()), exact);
  }

  private Value expect(Value value, Value expected) {
    return context.module.options.isOptimizing() && !value.isConstant()
        ? callOverloaded("llvm.expect", value, expected)
        : value;
  }

  /** Calls an intrinsic that is overloaded on the type of its first argument. */
  private Value callOverloaded(String intrinsic, Value... arguments) {
    return context.builder.call(
        context.module.ir.intrinsic(intrinsic, arguments[0].type()), arguments);
  }

  private void transfer(String intrinsic, List<Value> arguments) {
    Value target = arguments.get(0);
    Value source = arguments.get(1);
    Value size = arguments.get(2);
    Value isVolatile = context.constants.bool(false);
    IrFunction function =
        context.module.ir.intrinsic(intrinsic, target.type(), source.type(), size.type());
    context.builder.call(function, target, source, size, isVolatile);
  }
}
