package org.cljptx.internal.cpu.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Moves every value that leaves its block into a variable, so that any set of blocks can be copied
 * and entered anywhere. The values of the entry block stay as they are.
 */
final class Slots {
  /**
   * A variable that stands for a value.
   *
   * @param definition the block that writes it
   * @param liveIn the blocks at whose start it holds a value that may still be read
   */
  record Slot(
      Instruction variable, boolean isUniform, BasicBlock definition, Set<BasicBlock> liveIn) {
    IrType type() {
      return variable.allocatedType();
    }
  }

  private final Frame frame;
  private final IrBuilder builder;
  private final FlowGraph flow;
  private final List<Slot> slots = new ArrayList<>();

  private Slots(IrFunction item, Frame frame) {
    this.frame = frame;
    builder = item.context().newBuilder();
    flow = new FlowGraph(item);
  }

  static List<Slot> demote(IrFunction item, Uniformity uniformity, Frame frame) {
    var demotion = new Slots(item, frame);
    Map<Instruction, Boolean> isUniform = new LinkedHashMap<>();
    for (BasicBlock block : item.blocks().stream().skip(1).toList()) {
      for (Instruction value : block.instructions()) {
        boolean uniform = uniformity.isUniform(value);
        isUniform.put(value instanceof Phi phi ? demotion.replace(phi) : value, uniform);
      }
    }
    item.blocks().forEach(block -> block.phis().forEach(Instruction::erase));
    isUniform.forEach(demotion::demote);
    return demotion.slots;
  }

  /** This variable lives only along an edge, so never across a barrier. */
  private Instruction replace(Phi phi) {
    Instruction variable = frame.variable(phi.type());
    for (int i = 0; i < phi.operandCount(); i++) {
      builder.positionBefore(requireNonNull(phi.incomingBlock(i).terminator()));
      builder.store(phi.operand(i), variable, 1);
    }
    builder.positionBefore(
        phi.block().instructions().stream()
            .filter(i -> !(i instanceof Phi))
            .findFirst()
            .orElseThrow());
    Instruction value = builder.load(phi.type(), variable, 1);
    phi.replaceAllUsesWith(value);
    return value;
  }

  private void demote(Instruction value, boolean isUniform) {
    BasicBlock home = value.block();
    List<Instruction> users =
        value.users().stream()
            .map(Instruction.class::cast)
            .filter(user -> !user.block().equals(home))
            .distinct()
            .toList();
    if (users.isEmpty()) {
      return;
    }
    var slot = new Slot(frame.variable(value.type()), isUniform, home, new HashSet<>());
    slots.add(slot);
    builder.positionBefore(requireNonNull(value.next()));
    builder.store(value, slot.variable(), 1);
    for (Instruction user : users) {
      builder.positionBefore(user);
      Value reloaded = builder.load(value.type(), slot.variable(), 1);
      for (int i = 0; i < user.operandCount(); i++) {
        if (user.operand(i).equals(value)) {
          user.setOperand(i, reloaded);
        }
      }
      keepAliveUntil(user.block(), slot);
    }
  }

  private void keepAliveUntil(BasicBlock use, Slot slot) {
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(use));
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (!block.equals(slot.definition()) && slot.liveIn().add(block)) {
        pending.addAll(flow.predecessors(block));
      }
    }
  }
}
