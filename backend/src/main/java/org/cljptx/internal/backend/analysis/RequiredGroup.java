package org.cljptx.internal.backend.analysis;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.program.WorkGroups;

/** The work-group size that a kernel's attribute or its variant fixes. */
public record RequiredGroup(List<Integer> sizes) {
  public static Optional<RequiredGroup> of(IrFunction kernel) {
    List<Integer> sizes = Kernels.requiredWorkGroupSize(kernel);
    return sizes.isEmpty() ? Optional.empty() : Optional.of(new RequiredGroup(sizes));
  }

  public boolean isOneWarp() {
    return items() <= WorkGroups.LANES;
  }

  public boolean isOneDimensional() {
    return items() == sizes.get(0);
  }

  private long items() {
    return (long) sizes.get(0) * sizes.get(1) * sizes.get(2);
  }
}
