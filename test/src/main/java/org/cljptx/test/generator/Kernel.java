package org.cljptx.test.generator;

import java.util.ArrayList;
import java.util.List;

/** A program under construction. Each work-item of its kernel ends by storing a checksum. */
final class Kernel {
  static final String ANY_RANGE = "/* Takes any range. */ ";

  private static final String LINEAR_IDS =
      "gid = get_global_linear_id(), lid = get_local_linear_id()";

  private final long seed;
  private final Code code = new Code();
  private final List<String> parameters = new ArrayList<>();
  private final List<Program.Argument> arguments = new ArrayList<>();

  Kernel(long seed) {
    this.seed = seed;
    parameter("global ulong *sums", new Program.Buffer(new byte[Program.WORK_ITEMS * Long.BYTES]));
  }

  static String name(long seed) {
    return "program_" + seed;
  }

  Code code() {
    return code;
  }

  void parameter(String declaration, Program.Argument argument) {
    parameters.add(declaration);
    arguments.add(argument);
  }

  /**
   * Writes the kernel with the parameters so far. Its body can use {@code h}, {@code gid}, {@code
   * lid}.
   */
  void define(Runnable body) {
    String size = "__attribute__((reqd_work_group_size(" + Program.GROUP_SIZE + ", 1, 1))) ";
    define(seed % 3 == 0 ? size : "", "gid = get_global_id(0), lid = get_local_id(0)", body);
  }

  void defineForAnyRange(Runnable body) {
    define(ANY_RANGE, LINEAR_IDS, body);
  }

  private void define(String prefix, String ids, Runnable body) {
    code.block(
        prefix + "kernel void " + name(seed) + "(" + String.join(", ", parameters) + ")",
        () -> {
          code.line("ulong h = 0; const int " + ids + ";");
          body.run();
          code.line("sums[gid] = h;");
        });
  }

  Program toProgram() {
    return new Program(seed, Program.PRELUDE, code.toString(), List.copyOf(arguments));
  }
}
