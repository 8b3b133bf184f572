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
 * @param hints the attributes that only advise, such as {@code vec_type_hint(float4)}
 */
public record KernelDescription(
    String name,
    String entry,
    List<KernelParameter> parameters,
    List<Integer> requiredWorkGroupSize,
    long localBytes,
    long constantBytes,
    List<String> hints) {
  /** Copies the lists. */
  public KernelDescription {
    parameters = List.copyOf(parameters);
    requiredWorkGroupSize = List.copyOf(requiredWorkGroupSize);
    hints = List.copyOf(hints);
  }

  /** Describes a kernel with no hints. */
  public KernelDescription(
      String name,
      String entry,
      List<KernelParameter> parameters,
      List<Integer> requiredWorkGroupSize,
      long localBytes,
      long constantBytes) {
    this(name, entry, parameters, requiredWorkGroupSize, localBytes, constantBytes, List.of());
  }

  /** Returns the second entry of the CUDA ABI, which also takes offsets and the whole range. */
  public String rangeEntry() {
    return entry + "$range";
  }
}
