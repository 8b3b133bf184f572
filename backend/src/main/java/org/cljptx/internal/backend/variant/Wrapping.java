package org.cljptx.internal.backend.variant;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Makes integer arithmetic wrap, as it does in the general code's machine instructions. Programs
 * let an {@code int} overflow, in hashes and random numbers, and with new constants LLVM could make
 * use of that being undefined. An index keeps its flags, which addressing needs: it cannot overflow
 * and still be in bounds.
 */
final class Wrapping {
  private static final Set<Opcode> FLAGGED =
      EnumSet.of(Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SHL);
  private static final Set<Opcode> LINEAR =
      EnumSet.of(Opcode.OR, Opcode.SEXT, Opcode.ZEXT, Opcode.PHI, Opcode.GET_ELEMENT_PTR);

  private Wrapping() {}

  static void apply(IrFunction function) {
    List<Instruction> instructions = function.instructions();
    Set<Value> indices = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>();
    instructions.stream()
        .filter(each -> each.opcode() == Opcode.GET_ELEMENT_PTR)
        .forEach(pending::add);
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if ((FLAGGED.contains(value.opcode()) || LINEAR.contains(value.opcode()))
          && indices.add(value)) {
        pending.addAll(value.operands());
      }
    }
    instructions.stream()
        .filter(each -> FLAGGED.contains(each.opcode()) && !indices.contains(each))
        .forEach(Instruction::clearNoWrap);
  }
}
