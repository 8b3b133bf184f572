package org.cljptx.internal.backend.variant;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Lets a thread do several work-items in step, as a warp does its lanes: each instruction that
 * differs between them is repeated in place, and the rest is shared. Their loads then overlap.
 */
final class Interleaving {
  private final List<Instruction> groupIds;

  /** In the order of the function. */
  private final List<Instruction> repeated;

  /**
   * @param groupIds the only instructions whose values differ by themselves
   */
  Interleaving(IrFunction kernel, List<Instruction> groupIds) {
    this.groupIds = groupIds;
    List<Instruction> instructions = kernel.instructions();
    Set<Value> differing = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(groupIds);
    instructions.stream().filter(Interleaving::isNeededByEach).forEach(pending::add);
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if (differing.add(value)) {
        pending.addAll(value.users());
      }
    }
    this.repeated = instructions.stream().filter(differing::contains).toList();
  }

  private static boolean isNeededByEach(Instruction instruction) {
    return instruction.opcode() == Opcode.ALLOCA
        || (Effects.writesMemory(instruction)
            && !PseudoOp.ALL_ACTIVE_LANES.isCalledBy(instruction));
  }

  /** Whether the work-items all take the same path. */
  boolean isPossible() {
    return repeated.stream().noneMatch(each -> each.equals(each.block().terminator()));
  }

  void apply(List<Value> ids, IrBuilder builder) {
    // Each copy goes before its original, which so does the last work-item.
    for (Value id : ids.subList(0, ids.size() - 1)) {
      Map<Value, Value> values = new HashMap<>();
      List<Instruction> copies = new ArrayList<>();
      for (Instruction original : repeated) {
        builder.positionBefore(original);
        Instruction copy = builder.copy(original);
        values.put(original, copy);
        copies.add(copy);
      }
      groupIds.forEach(read -> values.put(read, id));
      for (Instruction copy : copies) {
        for (int i = 0; i < copy.operandCount(); i++) {
          copy.setOperand(i, values.getOrDefault(copy.operand(i), copy.operand(i)));
        }
      }
    }
    groupIds.forEach(read -> read.replaceAllUsesWith(ids.get(ids.size() - 1)));
  }
}
