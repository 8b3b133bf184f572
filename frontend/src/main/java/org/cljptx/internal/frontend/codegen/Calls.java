package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.CallingConvention;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Calls and returns, by the rules of {@link Signature}. */
final class Calls {
  private final FunctionContext context;

  Calls(FunctionContext context) {
    this.context = context;
  }

  /** Calls a function whose result, if it has one, is not a record. */
  Value value(Expr.Call call) {
    return invoke(call, new ArrayList<>());
  }

  Address record(Expr.Call call) {
    Address result = context.frame.temporary(call.type(), call.function().name() + ".result");
    if (context.module.functions.request(call.function()).signature().returnsInMemory()) {
      invoke(call, new ArrayList<>(List.of(result.pointer())));
    } else {
      context.memory.store(value(call), call.type(), result);
    }
    return result;
  }

  Value printf(Expr.Printf printf) {
    List<Value> arguments = new ArrayList<>();
    addArguments(printf.arguments(), arguments);
    IrType format = context.types.pointer(AddressSpace.CONSTANT);
    return callRuntime("printf", printf, List.of(format), true, arguments);
  }

  Value sampler(Expr.SamplerConstant sampler) {
    Value bits = context.constants.i32(sampler.bits());
    return callRuntime(
        "__translate_sampler_initializer", sampler, List.of(bits.type()), false, List.of(bits));
  }

  /** Returns from the current function. A missing result is zero, which is as good as any. */
  void emitReturn(@Nullable Expr result) {
    Value value = returnedValue(result);
    context.frame.unwindTo(0);
    if (value == null) {
      context.builder.returnVoid();
    } else {
      context.builder.returnValue(value);
    }
    context.flow.terminated();
  }

  private @Nullable Value returnedValue(@Nullable Expr result) {
    Signature signature = context.callee.signature();
    IrType returned = signature.type().returnType();
    if (result == null) {
      return returned.isVoid() ? null : context.constants.zero(returned);
    }
    Type type = result.type();
    if (signature.returnsInMemory()) {
      Value target = context.callee.function().parameter(0);
      context.expressions.store(result, Address.in(AddressSpace.PRIVATE, target, type.alignment()));
      return null;
    }
    if (returned.isVoid()) {
      context.expressions.discard(result);
      return null;
    }
    return type.isAggregate()
        ? context.memory.load(type, context.expressions.record(result))
        : context.expressions.value(result);
  }

  private Call invoke(Expr.Call call, List<Value> arguments) {
    addArguments(call.arguments(), arguments);
    Functions.Callee callee = context.module.functions.request(call.function());
    context.debug.moveTo(call.span());
    CopyAlignment.assume(context, call, arguments);
    Call instruction =
        context.builder.call(callee.signature().type(), callee.function(), arguments);
    if (!callee.isIntrinsic()) {
      callee.signature().annotate(instruction);
    }
    if (callee.symbol().is(FunctionSymbol.Trait.KERNEL)) {
      instruction.setConvention(CallingConvention.PTX_KERNEL);
    }
    SourceLocations.attach(instruction, call.span());
    context.module.restrictions.noteCall(context.symbol, callee.symbol());
    return instruction;
  }

  private void addArguments(List<Expr> arguments, List<Value> values) {
    for (Expr argument : arguments) {
      values.add(
          argument.type().isAggregate() ? byValue(argument) : context.expressions.value(argument));
    }
  }

  /** The address that the call copies a record from, which must be private and aligned. */
  private Value byValue(Expr record) {
    Type type = record.type();
    Address source = context.expressions.record(record);
    // These give the value that an object has now, which a later argument may change.
    boolean isSnapshot = record instanceof Expr.Sequence || record instanceof Expr.Assign;
    if (!isSnapshot
        && source.space() == AddressSpace.PRIVATE
        && source.alignment() >= type.alignment()
        && !source.isVolatile()) {
      return source.pointer();
    }
    Address copy = context.frame.temporary(type, "argument");
    context.memory.copy(copy, source, type.size());
    return copy.pointer();
  }

  /** Calls one of the functions that the linker or the device lowers. */
  private Value callRuntime(
      String name,
      Expr origin,
      List<IrType> parameters,
      boolean isVariadic,
      List<Value> arguments) {
    IrModule module = context.module.ir;
    IrType result = context.types.value(origin.type());
    IrType type = module.context().types().function(result, parameters, isVariadic);
    context.debug.moveTo(origin.span());
    Call call = context.builder.call(type, module.declare(name, type), arguments);
    SourceLocations.attach(call, origin.span());
    return call;
  }
}
