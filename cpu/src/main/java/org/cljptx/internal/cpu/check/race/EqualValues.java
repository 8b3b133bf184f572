package org.cljptx.internal.cpu.check.race;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Tells which values of a function are computed alike, as when {@code p[i]} is written twice. The
 * first of each kind stands for the others, so expressions of any depth compare at once.
 */
final class EqualValues {
  private record Computation(Opcode opcode, List<Value> operands) {}

  private final Map<Value, Value> leaders = new HashMap<>();
  private final Map<Computation, Value> firsts = new HashMap<>();

  EqualValues(List<Instruction> body) {
    body.forEach(instruction -> leaders.put(instruction, findLeader(instruction)));
  }

  boolean areEqual(Value one, Value other) {
    return leaderOf(one).equals(leaderOf(other));
  }

  private Value leaderOf(Value value) {
    return value.isConstant() ? findLeader(value) : leaders.getOrDefault(value, value);
  }

  private Value findLeader(Value value) {
    Opcode opcode = value.opcode();
    if (opcode == Opcode.PHI || opcode == Opcode.ALLOCA || opcode == Opcode.OTHER) {
      return value;
    } else if (keepsAddress(value)) {
      return leaderOf(value.operand(0));
    }
    List<Value> operands = value.operands().stream().map(this::leaderOf).toList();
    return firsts.computeIfAbsent(new Computation(opcode, operands), unused -> value);
  }

  private static boolean keepsAddress(Value value) {
    return value.opcode() == Opcode.ADDR_SPACE_CAST
        || (value.opcode() == Opcode.GET_ELEMENT_PTR
            && value.operands().stream().skip(1).allMatch(Value::isZero));
  }
}
