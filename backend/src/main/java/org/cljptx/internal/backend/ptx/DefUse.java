package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which instructions of a function write and read each register. PTX may write one many times. */
public final class DefUse {
  private final Map<Register, List<PtxInstruction>> definitions = new HashMap<>();
  private final Map<Register, List<PtxInstruction>> uses = new HashMap<>();

  DefUse(List<PtxInstruction> instructions) {
    for (PtxInstruction instruction : instructions) {
      record(instruction, instruction.definitions(), definitions);
      record(instruction, instruction.uses(), uses);
    }
  }

  /** The instructions that write an operand: none, unless it is a register. */
  public List<PtxInstruction> definitionsOf(Operand operand) {
    return find(operand, definitions);
  }

  /** The instructions that read an operand: none, unless it is a register. */
  public List<PtxInstruction> usesOf(Operand operand) {
    return find(operand, uses);
  }

  private static List<PtxInstruction> find(
      Operand operand, Map<Register, List<PtxInstruction>> index) {
    return operand instanceof Register ? index.getOrDefault(operand, List.of()) : List.of();
  }

  private static void record(
      PtxInstruction instruction,
      List<Register> registers,
      Map<Register, List<PtxInstruction>> index) {
    for (Register register : registers) {
      index.computeIfAbsent(register, key -> new ArrayList<>(2)).add(instruction);
    }
  }
}
