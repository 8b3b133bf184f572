package org.cljptx.internal.cpu.check.unset;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.cljptx.internal.cpu.lower.InitialValues;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Value;

/**
 * The values that may be unset in some execution. The others, such as most counters and indices,
 * need no shadow, which saves much of the time to compile.
 */
final class Suspects {
  private final Roles roles;
  private final Set<Value> values = new HashSet<>();
  private final Set<IrFunction> results = new HashSet<>();
  private final Set<IrFunction> deciders = new HashSet<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  Suspects(IrModule module, Roles roles) {
    this.roles = roles;
    for (IrFunction function : module.definedFunctions()) {
      function.instructions().stream().filter(Suspects::isSource).forEach(this::addResult);
    }
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      value.users().forEach(user -> follow(value, (Instruction) user));
    }
  }

  boolean contains(Value value) {
    return values.contains(value);
  }

  boolean containsResultOf(IrFunction function) {
    return results.contains(function);
  }

  /** Whether a suspect may steer this library function. */
  boolean steer(IrFunction function) {
    return deciders.contains(function);
  }

  /** Whether a pointer is into a constant variable, which is always set. */
  static boolean isIntoConstant(Value pointer) {
    Value origin = SupportCalls.origin(pointer);
    return origin.isConstant() && origin.type().isPointer(Space.CONSTANT.number());
  }

  private static boolean isSource(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD -> !isIntoConstant(instruction.address());
      case ATOMIC_RMW, CMPXCHG -> true;
      default -> InitialValues.variableOf(instruction) != null;
    };
  }

  private void follow(Value value, Instruction user) {
    IrFunction callee = user instanceof Call call ? roles.followed(call) : null;
    if (callee != null) {
      callee.parameters().stream()
          .filter(parameter -> user.operand(parameter.index()).equals(value))
          .forEach(this::add);
      return;
    }
    switch (user.opcode()) {
      case RET -> addResultOf(user.function());
      case BR, SWITCH, LOAD -> addDecider(user.function());
      default -> addResult(user);
    }
  }

  private void addDecider(IrFunction function) {
    if (roles.of(function) == Roles.Role.LIBRARY && deciders.add(function)) {
      addResultOf(function);
    }
  }

  private void addResultOf(IrFunction function) {
    if (!function.valueType().returnType().isVoid() && results.add(function)) {
      function.calls().forEach(this::addResult);
    }
  }

  private void addResult(Instruction instruction) {
    if (!instruction.type().isVoid() && roles.of(instruction.function()) != Roles.Role.OPAQUE) {
      add(instruction);
    }
  }

  private void add(Value value) {
    if (values.add(value)) {
      pending.add(value);
    }
  }
}
