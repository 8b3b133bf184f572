package org.cljptx.internal.backend.variant;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.cljptx.internal.backend.settle.HiddenOperands;
import org.cljptx.internal.backend.settle.Operation;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Hides floating-point operations and signed divisions from LLVM while it optimises a variant. Each
 * becomes a call of a pure, unknown function, which LLVM can merge, move and delete but not
 * rewrite. Its own folding would differ from the GPU on NaNs, denormals, approximations,
 * conversions out of range and quotients that overflow.
 */
final class Pins {
  private static final String PREFIX = "__clj_pinned.";

  /**
   * An operation with the constant inputs that it has in the general code, by position. The others
   * are the parameters of its function.
   */
  private record Pinned(Operation operation, Map<Integer, Value> literals, IrType signature) {
    /** All inputs of a call, with those that have since become constants put through a filter. */
    List<Value> inputs(Call call, UnaryOperator<Value> onNewConstant) {
      Iterator<Value> arguments = call.arguments().iterator();
      List<Value> inputs = new ArrayList<>();
      for (int i = 0; i < literals.size() + call.arguments().size(); i++) {
        Value input = literals.get(i);
        if (input == null) {
          input = arguments.next();
          input = input.isConstant() ? onNewConstant.apply(input) : input;
        }
        inputs.add(input);
      }
      return inputs;
    }
  }

  private final IrModule module;
  private final IrBuilder builder;
  private final Map<Pinned, IrFunction> functions = new LinkedHashMap<>();

  /** Pins all of a module. Until {@link #release}, no pass may remove unused declarations. */
  Pins(IrModule module) {
    this.module = module;
    this.builder = module.context().newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        Operation.of(instruction).ifPresent(operation -> pin(instruction, operation));
      }
    }
  }

  private void pin(Instruction instruction, Operation operation) {
    List<Value> inputs = Operation.inputsOf(instruction);
    if (ExactFolding.isPlainDivision(operation, inputs)) {
      return;
    }
    Map<Integer, Value> literals = new HashMap<>();
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).isConstant()) {
        literals.put(i, inputs.get(i));
      } else {
        arguments.add(inputs.get(i));
      }
    }
    IrType signature =
        module
            .context()
            .types()
            .function(operation.type(), arguments.stream().map(Value::type).toList());
    var pinned = new Pinned(operation, literals, signature);
    if (!functions.containsKey(pinned)) {
      IrFunction function = module.addFunction(PREFIX + functions.size(), signature);
      function.attributes().setMemory(Attributes.Memory.NONE);
      function.attributes().add("nounwind", "willreturn", "nosync", "nofree");
      if (!Effects.isIntegerDivision(instruction)) {
        function.attributes().add("speculatable");
      }
      functions.put(pinned, function);
    }
    builder.positionBefore(instruction);
    instruction.replaceWith(builder.call(requireNonNull(functions.get(pinned)), arguments));
  }

  /** Evaluates or frees what is safe with its new constants, and says whether there was any. */
  boolean fold() {
    boolean changed = false;
    for (boolean again = true; again; changed |= again) {
      again = false;
      for (Map.Entry<Pinned, IrFunction> entry : functions.entrySet()) {
        for (Call call : entry.getValue().calls()) {
          again |= fold(entry.getKey(), call);
        }
      }
    }
    return changed;
  }

  private boolean fold(Pinned pinned, Call call) {
    List<Value> inputs = pinned.inputs(call, UnaryOperator.identity());
    builder.positionBefore(call);
    Value result =
        ExactFolding.isPlainDivision(pinned.operation, inputs)
            ? pinned.operation.build(builder, inputs)
            : ExactFolding.evaluate(pinned.operation, inputs, builder);
    if (result != null) {
      call.replaceWith(result);
    }
    return result != null;
  }

  /** Restores the operations, hiding each new constant on which the back end could act. */
  void release() {
    fold();
    Map<Call, Pinned> calls = new LinkedHashMap<>();
    functions.forEach((pinned, function) -> function.calls().forEach(c -> calls.put(c, pinned)));
    calls.forEach((call, pinned) -> partRedundant(call, pinned, calls));
    calls.forEach(this::release);
    functions.values().forEach(IrFunction::erase);
  }

  /**
   * The back end drops {@code (float)(double)x} and {@code fmin(x, x)}, which the general code may
   * have had apart. On the GPU they change NaNs and denormals.
   */
  private void partRedundant(Call call, Pinned pinned, Map<Call, Pinned> calls) {
    List<Value> arguments = call.arguments();
    Pinned source = call.operand(0) instanceof Call first ? calls.get(first) : null;
    boolean isRoundTrip =
        pinned.operation.opcode() == Opcode.FP_TRUNC
            && source != null
            && source.operation.opcode() == Opcode.FP_EXT;
    boolean choosesAmongEquals =
        pinned.operation.callee() != null
            && arguments.size() == 2
            && arguments.get(0).equals(arguments.get(1));
    if (isRoundTrip || choosesAmongEquals) {
      builder.positionBefore(call);
      call.setOperand(0, HiddenOperands.hide(arguments.get(0), module, builder));
    }
  }

  private void release(Call call, Pinned pinned) {
    builder.positionBefore(call);
    boolean isAllKnown = call.arguments().stream().allMatch(Value::isConstant);
    List<Value> known = pinned.inputs(call, UnaryOperator.identity());
    List<Value> inputs =
        pinned.inputs(
            call,
            constant ->
                !isAllKnown && ExactFolding.isInert(pinned.operation, known, constant)
                    ? constant
                    : HiddenOperands.hide(defined(constant), module, builder));
    call.replaceWith(pinned.operation.build(builder, inputs));
  }

  /** Hiding would pass an undefined value on as it is. */
  private static Value defined(Value constant) {
    return constant.isUndefined() ? constant.context().constants().zero(constant.type()) : constant;
  }
}
