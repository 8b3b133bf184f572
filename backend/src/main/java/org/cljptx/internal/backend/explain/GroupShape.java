package org.cljptx.internal.backend.explain;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The size of a work-group, which decides which work-items form a warp.
 *
 * @param isGuess whether neither the source nor the user has said so
 */
public record GroupShape(int x, int y, int z, boolean isGuess) {
  static GroupShape of(KernelCode kernel) {
    List<Integer> required = kernel.description().requiredWorkGroupSize();
    List<Integer> given =
        required.isEmpty() ? kernel.context().remarks().options().groupSize() : required;
    if (!given.isEmpty()) {
      List<Integer> sizes = Stream.concat(given.stream(), Stream.of(1, 1)).toList();
      return new GroupShape(sizes.get(0), sizes.get(1), sizes.get(2), false);
    }
    if (asksFor(kernel, SpecialRegister.TID_Z)) {
      return new GroupShape(16, 4, 4, true);
    }
    return asksFor(kernel, SpecialRegister.TID_Y)
        ? new GroupShape(16, 16, 1, true)
        : new GroupShape(256, 1, 1, true);
  }

  /** Copies and collectives compute the linear id, which says nothing of the shape. */
  private static boolean asksFor(KernelCode kernel, SpecialRegister id) {
    return kernel
        .instructions()
        .filter(id::isCalledBy)
        .flatMap(read -> read.users().stream())
        .anyMatch(user -> !isFirstRowOfPlane(user) && !isLinearRow(user));
  }

  private static boolean isFirstRowOfPlane(Value value) {
    return value.opcode() == Opcode.MUL
        && value.operands().stream().anyMatch(SpecialRegister.TID_Z::isCalledBy)
        && value.operands().stream().anyMatch(SpecialRegister.NTID_Y::isCalledBy);
  }

  private static boolean isLinearRow(Value value) {
    return value.opcode() == Opcode.ADD
        && value.operands().stream().anyMatch(GroupShape::isFirstRowOfPlane);
  }

  public int workItems() {
    return x * y * z;
  }

  @Override
  public String toString() {
    return x + (y * z == 1 ? "" : " x " + y) + (z == 1 ? "" : " x " + z);
  }
}
