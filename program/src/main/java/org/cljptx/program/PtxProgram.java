package org.cljptx.program;

import java.util.List;

/**
 * A program for NVIDIA GPUs.
 *
 * @param ptx the PTX text
 * @param abi the loader that accepts it
 * @param architecture the PTX target, such as {@code sm_90}
 * @param kernels the kernels
 */
public record PtxProgram(String ptx, Abi abi, String architecture, List<KernelDescription> kernels)
    implements CompiledProgram {
  /** Copies the list. */
  public PtxProgram {
    kernels = List.copyOf(kernels);
  }
}
