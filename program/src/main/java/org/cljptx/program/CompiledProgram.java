package org.cljptx.program;

import java.util.List;
import java.util.Optional;

/**
 * Code for one kind of device, with the kernels that it holds: a {@link PtxProgram}, or an opaque
 * program for the CPU device. Immutable. Only clj-ptx implements this interface.
 */
public interface CompiledProgram {
  /** Returns the kernels, in the order of their definitions. */
  List<KernelDescription> kernels();

  /** Returns the kernel with this name in the source, if there is one. */
  default Optional<KernelDescription> kernel(String name) {
    return kernels().stream().filter(kernel -> kernel.name().equals(name)).findFirst();
  }
}
