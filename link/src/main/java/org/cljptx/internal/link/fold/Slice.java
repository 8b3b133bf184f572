package org.cljptx.internal.link.fold;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * The backward slice of some values: the instructions of their function that they depend on. It
 * ends at a load that can never give a constant.
 */
final class Slice {
  private final Set<Instruction> members = new LinkedHashSet<>();
  private final Deque<Instruction> pending = new ArrayDeque<>();

  Slice(Collection<Value> values) {
    values.forEach(this::add);
    while (!pending.isEmpty()) {
      addSources(pending.remove());
    }
  }

  List<Call> calls() {
    return members.stream().filter(Call.class::isInstance).map(Call.class::cast).toList();
  }

  boolean usesPrivateMemory() {
    return members.stream().anyMatch(Slice::isPrivate);
  }

  boolean variesIn(Loop loop) {
    return loop.variables().stream().anyMatch(members::contains);
  }

  static boolean isReadOnly(Value address) {
    return objectAt(address) instanceof GlobalVariable table && table.isReadOnly();
  }

  private static boolean isPrivate(Value address) {
    return objectAt(address).opcode() == Opcode.ALLOCA;
  }

  /** The condition of a block's branch or switch, if it has one. */
  static List<Value> conditionOf(BasicBlock block) {
    return block.successors().size() > 1
        ? List.of(requireNonNull(block.terminator()).operand(0))
        : List.of();
  }

  private void add(Value value) {
    if (value instanceof Instruction instruction && members.add(instruction)) {
      pending.add(instruction);
    }
  }

  private void addSources(Instruction instruction) {
    if (instruction.opcode() == Opcode.LOAD && !mayHoldConstants(instruction.address())) {
      return;
    }
    instruction.operands().forEach(this::add);
    if (instruction.opcode() == Opcode.ALLOCA) {
      addWriters(instruction);
    } else if (instruction instanceof Phi phi) {
      phi.block().predecessors().forEach(this::addNearestCondition);
    }
  }

  private void addWriters(Value address) {
    for (Value user : address.users()) {
      switch (user.opcode()) {
        case GET_ELEMENT_PTR, ADDR_SPACE_CAST -> addWriters(user);
        case STORE, CALL -> add(user);
        default -> {}
      }
    }
  }

  private void addNearestCondition(BasicBlock start) {
    Set<BasicBlock> passed = new HashSet<>();
    BasicBlock block = start;
    while (conditionOf(block).isEmpty() && block.predecessors().size() == 1 && passed.add(block)) {
      block = block.predecessors().get(0);
    }
    conditionOf(block).forEach(this::add);
  }

  private static boolean mayHoldConstants(Value address) {
    return isPrivate(address) || isReadOnly(address);
  }

  private static Value objectAt(Value address) {
    Value base = Effects.baseOf(address);
    return base.opcode() == Opcode.ADDR_SPACE_CAST ? objectAt(base.operand(0)) : base;
  }
}
