package org.cljptx.internal.backend.explain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** What an index or address is computed from. */
final class Inputs {
  /** Arguments, variables, loads, special registers and phis, nearest first. */
  private final Set<Value> found = new LinkedHashSet<>();

  Inputs(List<Value> results) {
    Set<Value> seen = new HashSet<>(results);
    Deque<Value> pending = new ArrayDeque<>(results);
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      boolean isLeaf =
          value instanceof Argument
              || value instanceof GlobalValue
              || value.opcode() == Opcode.LOAD
              || SpecialRegister.calledBy(value) != SpecialRegister.OTHER;
      if (isLeaf || value instanceof Phi) {
        found.add(value);
      }
      if (!isLeaf && (value instanceof Instruction || value.opcode() != Opcode.OTHER)) {
        List<Value> operands = value instanceof Call call ? call.arguments() : value.operands();
        operands.stream().filter(seen::add).forEach(pending::add);
      }
    }
  }

  Stream<Value> all() {
    return found.stream();
  }

  Stream<Instruction> loads() {
    return all().filter(value -> value.opcode() == Opcode.LOAD).map(Instruction.class::cast);
  }
}
