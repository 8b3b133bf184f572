package org.cljptx.internal.backend.opt.loop;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.analysis.Induction;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Says where LLVM's run-time overlap check can be trusted.
 *
 * <p>The check takes an access to range from its address in the first iteration to that in the last
 * one possible, and does not notice if those wrap around. They cannot where the program accesses
 * both. They can in {@code for (i = 0; i < ULONG_MAX && a[i]; i++)}, which leaves early, and in
 * {@code if (i >= k) tile[i - k] = 0}, which skips the addresses below zero.
 */
final class AccessedRanges {
  private AccessedRanges() {}

  /** Whether each address that the check would compare is one that the loop accesses. */
  static boolean areExact(Loop loop, Dominators dominators) {
    List<Instruction> accesses =
        loop.instructions().stream().filter(Effects::isPlainAccess).toList();
    Set<Integer> writtenSpaces =
        accesses.stream()
            .filter(access -> access.opcode() == Opcode.STORE)
            .map(AccessedRanges::spaceOf)
            .collect(toSet());
    return runsToItsBound(loop)
        && accesses.stream()
            .filter(access -> writtenSpaces.contains(spaceOf(access)))
            .filter(access -> loop.defines(access.address()))
            .allMatch(access -> loop.alwaysRuns(access.block(), dominators));
  }

  private static int spaceOf(Instruction access) {
    return access.address().type().addressSpace();
  }

  /** Whether the only exit is the last branch, which compares a counter with an invariant. */
  private static boolean runsToItsBound(Loop loop) {
    Value test = loop.exitTest();
    return test != null
        && test.opcode() == Opcode.ICMP
        && isCounter(loop, test)
        && loop.blocks().stream().filter(loop::exitsFrom).allMatch(loop.backEdge().block()::equals);
  }

  /** Whether a value follows from invariants and one variable that steps by an invariant. */
  private static boolean isCounter(Loop loop, Value value) {
    if (value instanceof Phi) {
      return Induction.of(loop, value).isPresent();
    }
    List<Value> varying = loop.varyingOperands(value);
    return varying.size() == 1
        && Effects.isIndexArithmetic((Instruction) value)
        && isCounter(loop, varying.get(0));
  }
}
