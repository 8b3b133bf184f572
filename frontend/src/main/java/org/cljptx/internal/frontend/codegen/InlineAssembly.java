package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Emits one {@code asm} statement as a call that returns its outputs. */
final class InlineAssembly {
  private final FunctionContext context;
  private final Stmt.Asm asm;
  private final StringJoiner constraints = new StringJoiner(",");
  private final List<Value> arguments = new ArrayList<>();

  InlineAssembly(FunctionContext context, Stmt.Asm asm) {
    this.context = context;
    this.asm = asm;
  }

  void emit() {
    List<Places.Located> targets = new ArrayList<>();
    for (Stmt.AsmOutput output : asm.outputs()) {
      targets.add(context.places.locate(output.target()));
      constraints.add("=" + output.constraint());
    }
    for (Stmt.AsmInput input : asm.inputs()) {
      addArgument(input.constraint(), context.expressions.value(input.value()));
    }
    context.debug.moveTo(asm.span());
    for (int i = 0; i < targets.size(); i++) {
      Stmt.AsmOutput output = asm.outputs().get(i);
      if (output.isAlsoRead()) {
        addArgument(Integer.toString(i), toRegister(context.places.load(targets.get(i)), output));
      }
    }
    Call call = emitCall();
    for (int i = 0; i < targets.size(); i++) {
      Value register = targets.size() == 1 ? call : context.builder.extractValue(call, i);
      context.places.store(fromRegister(register, asm.outputs().get(i)), targets.get(i));
    }
  }

  private void addArgument(String constraint, Value value) {
    constraints.add(constraint);
    arguments.add(value);
  }

  private Call emitCall() {
    if (asm.clobbersMemory()) {
      constraints.add("~{memory}");
    }
    IrType type = functionType();
    Value code =
        context.constants.inlineAsm(
            type, asm.template(), constraints.toString(), asm.hasSideEffects());
    Call call = context.builder.call(type, code, arguments);
    // The text may hold a barrier or an exchange between lanes.
    call.attributes().add("convergent", "nounwind");
    if (asm.hasSideEffects() || asm.clobbersMemory()) {
      context.module.restrictions.noteSynchronization(context.symbol);
    } else {
      call.attributes().add("willreturn");
      call.attributes().setMemory(Attributes.Memory.NONE);
    }
    SourceLocations.attach(call, asm.span());
    return call;
  }

  private IrType functionType() {
    IrTypes types = context.module.ir.context().types();
    List<IrType> results = new ArrayList<>();
    for (Stmt.AsmOutput output : asm.outputs()) {
      results.add(context.types.value(output.registerType()));
    }
    List<IrType> parameters = new ArrayList<>();
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    IrType result =
        switch (results.size()) {
          case 0 -> types.voidType();
          case 1 -> results.get(0);
          default -> types.struct(results, false);
        };
    return types.function(result, parameters);
  }

  private Value toRegister(Value value, Stmt.AsmOutput output) {
    Type type = output.target().type();
    ScalarType register = output.registerType();
    if (type instanceof PointerType) {
      return context.builder.cast(Opcode.PTR_TO_INT, value, context.types.value(register));
    }
    if (type instanceof ScalarType scalar && scalar.isInteger() && register.isInteger()) {
      return context.builder.resizeInteger(value, context.types.value(register), scalar.isSigned());
    }
    return resizeBits(value, type, register);
  }

  private Value fromRegister(Value value, Stmt.AsmOutput output) {
    Type type = output.target().type();
    if (type instanceof PointerType) {
      return context.builder.cast(Opcode.INT_TO_PTR, value, context.types.value(type));
    }
    if (type == ScalarType.BOOL) {
      return context.builder.compare(IntPredicate.NE, value, context.constants.zero(value.type()));
    }
    if (type instanceof ScalarType scalar && scalar.isWide()) {
      return context.builder.resizeInteger(value, context.types.value(type), scalar.isSigned());
    }
    return resizeBits(value, output.registerType(), type);
  }

  /** Gives the low bits of a value to another type, with zeros for any that it lacks. */
  private Value resizeBits(Value value, Type from, Type to) {
    if (from.size() == to.size()) {
      return context.conversions.reinterpret(value, from, to);
    }
    ScalarType fromBits = ScalarType.integer(from.size(), false);
    ScalarType toBits = ScalarType.integer(to.size(), false);
    Value bits = context.conversions.reinterpret(value, from, fromBits);
    Value resized = context.builder.resizeInteger(bits, context.types.value(toBits), false);
    return context.conversions.reinterpret(resized, toBits, to);
  }
}
