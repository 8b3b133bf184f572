package org.cljptx.internal.cpu.check.race;

import static org.cljptx.internal.cpu.lower.SupportCalls.origin;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.cpu.check.Observations;
import org.cljptx.internal.cpu.check.race.BuiltIn.Family;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Finds the loads of a function that only guess at a value, which an atomic then settles. */
final class Peeks {
  private Peeks() {}

  static Set<Instruction> find(List<Instruction> body, List<BuiltIn> atomics) {
    if (atomics.isEmpty()) {
      return Set.of();
    }
    var values = new EqualValues(body);
    List<Instruction> loads = body.stream().filter(each -> each.opcode() == Opcode.LOAD).toList();
    Set<Instruction> peeks = new HashSet<>();
    for (BuiltIn atomic : atomics) {
      Value address = atomic.call().operand(0);
      Set<Value> expected = sourcesOfExpected(atomic);
      for (Instruction load : loads) {
        // A swap's expected value names its address even where the two are spelled differently.
        boolean isPeek =
            expected.contains(load)
                ? values.areEqual(origin(load.address()), origin(address))
                : values.areEqual(load.address(), address)
                    && (atomic.comparesAndSwaps() || decidesBranch(load));
        if (isPeek) {
          peeks.add(load);
        }
      }
    }
    return peeks;
  }

  private static boolean decidesBranch(Instruction load) {
    return load.isVolatile() && !Observations.branchesOn(load).isEmpty();
  }

  /** The values that reach, with their bits unchanged, what a swap of OpenCL 1.x compares with. */
  private static Set<Value> sourcesOfExpected(BuiltIn atomic) {
    if (atomic.family() != Family.LEGACY_ATOMIC || !atomic.comparesAndSwaps()) {
      return Set.of();
    }
    Set<Value> sources = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(atomic.call().operand(1)));
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      if (sources.add(value)
          && (value.opcode() == Opcode.PHI || value.opcode() == Opcode.BIT_CAST)) {
        pending.addAll(value.operands());
      }
    }
    return sources;
  }
}
