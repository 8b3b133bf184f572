package org.cljptx.internal.cpu.loops;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * A kernel in machine code that runs whole work-groups.
 *
 * <p>Its entry takes a record of 64-bit words, whose indices are the constants below.
 *
 * @param localVariables the size of each {@code __local} variable. They are passed as pointers,
 *     after the kernel's own arguments
 */
public record LoopKernel(ByteBuffer objectFile, List<Long> localVariables) {
  public static final String ENTRY = "cpu.run_groups";

  /** The entry leaves the outcome of its last group here. */
  public static final int OUTCOME = 0;

  /** The linear id of the first group to run. The entry leaves that of its last here. */
  public static final int GROUP = 1;

  public static final int GROUP_LIMIT = 2;
  public static final int DIMENSIONS = 3;
  public static final int LOCAL_SIZE = 4;
  public static final int GROUPS = 7;
  public static final int OFFSET = 10;

  /** From here on, the address of each argument's bytes. */
  public static final int ARGUMENTS = 13;

  /** The outcome of a work-group that ran to its end. */
  public static final long FINISHED = 0;

  /** Its work-items did not all come to the same barrier. */
  public static final long DIVERGED = 1;

  /** It came to where the optimiser had concluded that execution cannot arrive. */
  public static final long UNDEFINED = 2;
}
