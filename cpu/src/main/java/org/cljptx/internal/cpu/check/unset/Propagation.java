package org.cljptx.internal.cpu.check.unset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.cpu.lower.InitialValues;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** Adds shadows to one function, and checks them where a value must be set. */
final class Propagation {
  /** What all functions of a program share. */
  record Tools(
      Lowering lowering,
      Roles roles,
      Suspects suspects,
      Sources sources,
      ShadowBuilder shadows,
      ValueRules rules,
      Uses uses,
      ShadowMemory memory,
      ShadowSignatures signatures) {}

  private final Tools tools;
  private final IrFunction function;
  private final IrBuilder builder;
  private final ShadowBuilder shadows;
  private final ShadowMemory memory;
  private final Decisions decisions;
  private final Map<Value, Shadow> known = new HashMap<>();
  private final List<Phi> phis = new ArrayList<>();

  Propagation(Tools tools, IrFunction function) {
    this.tools = tools;
    this.function = function;
    builder = tools.lowering().builder();
    shadows = tools.shadows();
    memory = tools.memory();
    decisions = new Decisions(tools, function);
  }

  void run() {
    List<Instruction> code = dominatorsFirst();
    builder.positionBefore(code.get(0));
    decisions.start();
    for (Argument parameter : function.parameters()) {
      if (tools.suspects().contains(parameter)) {
        known.put(parameter, tools.signatures().receive(parameter));
      }
    }
    code.stream().filter(each -> each.opcode() == Opcode.ALLOCA).forEach(memory::addTwin);
    code.forEach(this::visit);
    phis.forEach(this::complete);
  }

  /** Any search from the entry meets a block after those that dominate it. */
  private List<Instruction> dominatorsFirst() {
    List<BasicBlock> order = new ArrayList<>(List.of(function.entry()));
    Set<BasicBlock> seen = new HashSet<>(order);
    for (int i = 0; i < order.size(); i++) {
      order.get(i).successors().stream().filter(seen::add).forEach(order::add);
    }
    return order.stream().flatMap(block -> block.instructions().stream()).toList();
  }

  private void visit(Instruction instruction) {
    builder.positionBefore(instruction);
    switch (instruction.opcode()) {
      case BR, SWITCH -> {
        if (tools.suspects().contains(instruction.operand(0))) {
          decisions.branch(instruction, of(instruction.operand(0)));
        }
      }
      case RET -> {
        if (tools.suspects().containsResultOf(function)) {
          Shadow result = decisions.spoil(of(instruction.operand(0)));
          tools.signatures().send(instruction, List.of(result));
        }
      }
      case LOAD -> load(instruction);
      case STORE -> {
        ShadowMemory.Cells cells = cells(instruction);
        memory.store(cells, decisions.spoil(of(instruction.operand(0))));
      }
      case ATOMIC_RMW -> update(instruction);
      case CMPXCHG -> compareExchange(instruction);
      case CALL -> call((Call) instruction);
      default -> {
        if (tools.suspects().contains(instruction)) {
          known.put(instruction, compute(instruction));
        }
      }
    }
  }

  private Shadow compute(Instruction instruction) {
    String variable = InitialValues.variableOf(instruction);
    if (variable != null) {
      long source = tools.sources().declare(variable, instruction);
      return shadows.unset(instruction.type(), tools.lowering().support().number(source));
    } else if (instruction instanceof Phi phi) {
      phis.add(phi);
      Shadow clean = shadows.clean(phi.type());
      return new Shadow(builder.phi(clean.bits().type()), builder.phi(clean.source().type()));
    }
    return tools.rules().of(instruction, of(instruction.operands()));
  }

  private void complete(Phi phi) {
    Shadow merged = of(phi);
    for (int i = 0; i < phi.operandCount(); i++) {
      Shadow incoming = of(phi.operand(i));
      ((Phi) merged.bits()).addIncoming(incoming.bits(), phi.incomingBlock(i));
      ((Phi) merged.source()).addIncoming(incoming.source(), phi.incomingBlock(i));
    }
  }

  private void load(Instruction load) {
    if (tools.suspects().contains(load)) {
      known.put(load, memory.load(cells(load), load.type()));
    } else {
      decisions.address(load, load.address(), of(load.address()));
    }
  }

  private void update(Instruction atomic) {
    ShadowMemory.Cells cells = cells(atomic);
    Shadow old = memory.load(cells, atomic.type());
    known.put(atomic, old);
    memory.store(cells, tools.rules().ofUpdate(atomic, old, of(atomic.operand(1))));
  }

  private void compareExchange(Instruction atomic) {
    ShadowMemory.Cells cells = cells(atomic);
    Shadow old = memory.load(cells, atomic.accessType());
    Value swapped = builder.extractValue(atomic, 1);
    Shadow outcome = shadows.blend(swapped.type(), List.of(old, of(atomic.operand(1))));
    Value bits = builder.insertValue(shadows.clean(atomic.type()).bits(), old.bits(), 0);
    known.put(atomic, new Shadow(builder.insertValue(bits, outcome.bits(), 1), outcome.source()));
    memory.store(cells, tools.rules().select(swapped, outcome, of(atomic.operand(2)), old));
  }

  /** Checks the address of an access, and moves behind it. */
  private ShadowMemory.Cells cells(Instruction access) {
    decisions.address(access, access.address(), of(access.address()));
    positionAfter(access);
    long size = function.module().dataLayout().storeSizeOf(access.accessType());
    Value bytes = tools.lowering().support().number(size);
    return memory.locate(access, access.address(), bytes, access.opcode() != Opcode.LOAD);
  }

  private void call(Call call) {
    String name = call.callee() instanceof IrFunction callee ? callee.baseName() : "";
    if (name.startsWith("llvm.memcpy") || name.equals("llvm.memmove")) {
      transfer(call, true);
    } else if (name.startsWith("llvm.memset")) {
      transfer(call, false);
    } else if (name.equals("printf")) {
      of(call.arguments()).forEach(argument -> tools.uses().print(call, argument));
    } else if (tools.roles().followed(call) != null) {
      AsyncCopies.excusePadding(call, tools.lowering().support());
      tools.signatures().send(call, of(call.arguments()));
      if (tools.suspects().contains(call)) {
        positionAfter(call);
        known.put(call, tools.signatures().receive(call));
      }
    } else if (tools.suspects().contains(call)) {
      List<Shadow> arguments = of(call.arguments());
      known.put(
          call,
          Exchanges.includes(name)
              ? Exchanges.pass(call, arguments, tools.lowering(), shadows)
              : tools.rules().of(call, arguments));
    }
  }

  private void transfer(Call call, boolean isCopy) {
    Value target = call.operand(0);
    Value from = call.operand(1);
    decisions.address(call, target, of(target));
    if (isCopy) {
      decisions.address(call, from, of(from));
    }
    decisions.address(call, target, of(call.operand(2)));
    positionAfter(call);
    IrTypes types = call.context().types();
    Value size = builder.resizeInteger(call.operand(2), types.i64(), false);
    ShadowMemory.Cells cells = memory.locate(call, target, size, true);
    if (isCopy && !Suspects.isIntoConstant(from)) {
      memory.copy(cells, memory.locate(call, from, size, false));
    } else {
      memory.fill(cells, isCopy ? shadows.clean(types.i8()) : of(from));
    }
  }

  private void positionAfter(Instruction instruction) {
    builder.positionBefore(requireNonNull(instruction.next()));
  }

  private Shadow of(Value value) {
    Shadow shadow = known.get(value);
    return shadow != null ? shadow : shadows.clean(value.type());
  }

  private List<Shadow> of(List<Value> values) {
    return values.stream().map(this::of).toList();
  }
}
