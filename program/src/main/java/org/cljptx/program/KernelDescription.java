package org.cljptx.program;

import java.util.List;

/**
 * What a host needs to know of a kernel before it launches it.
 *
 * @param name the name in the source
 * @param entry the name in the compiled code, which differs only where PTX forbids the other
 * @param parameters the declared parameters
 * @param requiredWorkGroupSize the three sizes of {@code reqd_work_group_size}, or none
 * @param localBytes the bytes of {@code __local} variables, without the kernel's arguments
 * @param constantBytes the bytes of {@code __constant} variables that the kernel reaches
 */
public record KernelDescription(
    String name,
    String entry,
    List<KernelParameter> parameters,
    List<Integer> requiredWorkGroupSize,
    long localBytes,
    long constantBytes) {
  /** Copies the lists. */
  public KernelDescription {
    parameters = List.copyOf(parameters);
    requiredWorkGroupSize = List.copyOf(requiredWorkGroupSize);
  }

  /** Returns the second entry of the CUDA ABI, which also takes offsets and the whole range. */
  public String rangeEntry() {
    return entry + "$range";
  }
}
