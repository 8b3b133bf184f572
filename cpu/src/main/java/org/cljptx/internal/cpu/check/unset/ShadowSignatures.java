package org.cljptx.internal.cpu.check.unset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Passes shadows across calls, as added parameters and results. That replaces calls, which the
 * lowering must see first, so placeholders stand in until {@link #rewrite}.
 */
final class ShadowSignatures {
  private final IrModule module;
  private final IrBuilder builder;
  private final ShadowBuilder shadows;
  private final Suspects suspects;

  /** Placeholders for the shadows of parameters and of calls. */
  private final Map<Value, Shadow> received = new HashMap<>();

  /** The shadows of the operands of calls and returns. */
  private final Map<Instruction, List<Shadow>> sent = new HashMap<>();

  private final Map<Instruction, Value> replacements = new LinkedHashMap<>();

  ShadowSignatures(Lowering lowering, ShadowBuilder shadows, Suspects suspects) {
    this.module = lowering.module();
    this.builder = lowering.builder();
    this.shadows = shadows;
    this.suspects = suspects;
  }

  /** The shadow of a parameter or a call that is a suspect. */
  Shadow receive(Value value) {
    Shadow clean = shadows.clean(value.type());
    Shadow shadow =
        new Shadow(
            shadows.placeholder(clean.bits().type()), shadows.placeholder(clean.source().type()));
    received.put(value, shadow);
    return shadow;
  }

  void send(Instruction callOrReturn, List<Shadow> operands) {
    sent.put(callOrReturn, operands);
  }

  void rewrite() {
    // Nothing is erased before the end, as new values could take the addresses of map keys.
    Map<IrFunction, IrFunction> successors = new LinkedHashMap<>();
    for (IrFunction function : module.definedFunctions()) {
      List<Argument> shadowed = function.parameters().stream().filter(suspects::contains).toList();
      if (!shadowed.isEmpty() || suspects.containsResultOf(function)) {
        IrFunction successor = successor(function, shadowed);
        function.calls().forEach(call -> redirect(call, successor, shadowed));
        successors.put(function, successor);
      }
    }
    replacements.forEach(Instruction::replaceAllUsesWith);
    replacements.keySet().forEach(Instruction::erase);
    successors.forEach(ShadowSignatures::retire);
  }

  private IrFunction successor(IrFunction function, List<Argument> shadowed) {
    IrTypes types = module.context().types();
    List<IrType> parameters = new ArrayList<>(function.valueType().parameterTypes());
    for (Argument parameter : shadowed) {
      parameters.addAll(List.of(shadows.typeFor(parameter.type()), types.i64()));
    }
    IrType result = function.valueType().returnType();
    if (suspects.containsResultOf(function)) {
      result = types.struct(List.of(result, shadows.typeFor(result), types.i64()), false);
      extendReturns(function, result);
    }
    IrFunction successor = module.addFunction("", types.function(result, parameters));
    successor.attributes().copyFrom(function.attributes());
    // The linker bounded forced inlining by sizes that shadows have since multiplied.
    successor.attributes().remove("alwaysinline");
    successor.takeBodyOf(function);
    int next = function.parameterCount();
    for (Argument parameter : shadowed) {
      resolve(parameter, successor.parameter(next), successor.parameter(next + 1));
      next += 2;
    }
    return successor;
  }

  private void extendReturns(IrFunction function, IrType result) {
    for (BasicBlock block : function.blocks()) {
      Instruction end = requireNonNull(block.terminator());
      if (end.opcode() == Opcode.RET) {
        Shadow shadow = sentBy(end, 0);
        builder.positionBefore(end);
        Value all =
            builder.insertValue(result.context().constants().zero(result), end.operand(0), 0);
        all = builder.insertValue(all, shadow.bits(), 1);
        end.setOperand(0, builder.insertValue(all, shadow.source(), 2));
      }
    }
  }

  private void redirect(Call call, IrFunction successor, List<Argument> shadowed) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    for (Argument parameter : shadowed) {
      Shadow shadow = sentBy(call, parameter.index());
      arguments.addAll(List.of(shadow.bits(), shadow.source()));
    }
    builder.positionBefore(call);
    Value result = builder.call(successor, arguments);
    if (!result.type().equals(call.type())) {
      resolve(call, builder.extractValue(result, 1), builder.extractValue(result, 2));
      result = builder.extractValue(result, 0);
    }
    replacements.put(call, result);
  }

  /** Opaque functions and unreachable blocks send nothing. */
  private Shadow sentBy(Instruction instruction, int operand) {
    List<Shadow> operands = sent.get(instruction);
    return operands == null
        ? shadows.clean(instruction.operand(operand).type())
        : operands.get(operand);
  }

  private void resolve(Value value, Value bits, Value source) {
    Shadow placeholders = received.get(value);
    if (placeholders != null) {
      replacements.put((Instruction) placeholders.bits(), bits);
      replacements.put((Instruction) placeholders.source(), source);
    }
  }

  private static void retire(IrFunction function, IrFunction successor) {
    for (Argument parameter : function.parameters()) {
      parameter.replaceAllUsesWith(successor.parameter(parameter.index()));
    }
    String name = function.name();
    function.replaceAllUsesWith(successor);
    function.erase();
    successor.setName(name);
  }
}
