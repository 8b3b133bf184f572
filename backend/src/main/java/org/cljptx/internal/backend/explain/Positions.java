package org.cljptx.internal.backend.explain;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Places instructions that have lost their lines by being merged or moved. */
final class Positions {
  private Positions() {}

  /** That of the instruction; or else of the address that it accesses, or of a user. */
  static @Nullable DebugPosition near(Instruction instruction) {
    boolean isAccess = instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE;
    List<Value> address = isAccess ? List.of(instruction.address()) : List.of();
    return Stream.of(List.<Value>of(instruction), address, instruction.users())
        .flatMap(List::stream)
        .map(value -> value instanceof Instruction other ? other.debugPosition() : null)
        .filter(position -> position != null && position.line() != 0)
        .findFirst()
        .orElse(null);
  }
}
