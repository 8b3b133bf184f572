package org.cljptx.internal.link.target;

import java.util.Set;
import org.cljptx.program.Abi;
import org.jspecify.annotations.Nullable;

/**
 * What to make of the linked modules. The CPU device heeds only the level and the maths options.
 *
 * @param ptxVersion the version to write, or null for the oldest that suffices
 * @param optimizationLevel from 0 to 3
 * @param maxRegisters the most registers that a work-item may use, or 0 to let ptxas choose
 */
public record LinkOptions(
    Abi abi,
    Architecture architecture,
    @Nullable PtxVersion ptxVersion,
    int optimizationLevel,
    Set<MathMode> math,
    int maxRegisters) {
  public LinkOptions {
    math = Set.copyOf(math);
  }

  public boolean isOptimizing() {
    return optimizationLevel > 0;
  }
}
