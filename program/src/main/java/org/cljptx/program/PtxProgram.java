package org.cljptx.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cljptx.internal.program.Json;
import org.cljptx.internal.program.ProgramJson;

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

  /**
   * Puts together what {@code clj-ptx --emit=ptx,json} wrote, in this release or an earlier one.
   *
   * @throws IllegalArgumentException if the description is damaged, or is that of other PTX
   */
  public static PtxProgram of(String ptx, String description) {
    PtxProgram program;
    try {
      program = ProgramJson.read(ptx, Json.parse(description));
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw new IllegalArgumentException("invalid kernel description: " + e.getMessage(), e);
    }
    for (KernelDescription kernel : program.kernels) {
      if (!ptx.contains(".entry " + kernel.entry() + "(")) {
        throw new IllegalArgumentException(
            "the description has a kernel '" + kernel.name() + "', which the PTX lacks");
      }
    }
    return program;
  }

  /** Reads the files of {@link #of}. */
  public static PtxProgram read(Path ptx, Path description) throws IOException {
    return of(Files.readString(ptx), Files.readString(description));
  }
}
