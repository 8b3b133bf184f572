package org.cljptx.internal.backend.explain;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.link.ir.SpecialRegister;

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
    if (kernel.instructions().anyMatch(SpecialRegister.TID_Z::isCalledBy)) {
      return new GroupShape(16, 4, 4, true);
    }
    return kernel.instructions().anyMatch(SpecialRegister.TID_Y::isCalledBy)
        ? new GroupShape(16, 16, 1, true)
        : new GroupShape(256, 1, 1, true);
  }

  public int workItems() {
    return x * y * z;
  }

  @Override
  public String toString() {
    return x + (y * z == 1 ? "" : " x " + y) + (z == 1 ? "" : " x " + z);
  }
}
