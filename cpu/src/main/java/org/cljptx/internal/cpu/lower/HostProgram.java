package org.cljptx.internal.cpu.lower;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * A program in machine code for the host.
 *
 * @param kernels by their names in the source
 * @param staticVariables those whose storage is in the object file
 */
public record HostProgram(
    ByteBuffer objectFile,
    Map<String, HostKernel> kernels,
    List<Variable> staticVariables,
    Annotations annotations) {
  /** Takes a worker, and runs each work-item until it waits or returns. */
  public static final String START_GROUP = "cpu.start_group";

  /** Takes a worker, and runs each ready work-item until it waits again or returns. */
  public static final String RESUME_GROUP = "cpu.resume_group";
}
