package org.cljptx.internal.cpu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.cljptx.internal.program.WorkGroups;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.program.KernelDescription;

/**
 * A program whose kernels are each compiled for their first launch. Applications create hundreds of
 * kernels, and run a few.
 */
final class PiecewiseCode implements Backend.Code {
  /** A kernel that may not have been compiled yet. */
  record Kernel(PiecewiseCode code, KernelDescription description) implements Backend.Entry {
    @Override
    public int maxWorkGroupSize() {
      return WorkGroups.MOST_ITEMS;
    }

    @Override
    public Backend.Entry ready() {
      return code.pieceWith(description).entry(description);
    }
  }

  private final CpuProgram program;
  private final Function<List<KernelDescription>, Backend.Code> compiler;

  /** By the name of a kernel in them. */
  private final Map<String, Backend.Code> pieces = new HashMap<>();

  PiecewiseCode(CpuProgram program, Function<List<KernelDescription>, Backend.Code> compiler) {
    this.program = program;
    this.compiler = compiler;
  }

  @Override
  public Backend.Entry entry(KernelDescription kernel) {
    return new Kernel(this, kernel);
  }

  /** Kernels that may write variables of the program must be one piece. */
  private synchronized Backend.Code pieceWith(KernelDescription kernel) {
    List<KernelDescription> kernels = program.hasState() ? program.kernels() : List.of(kernel);
    return pieces.computeIfAbsent(kernels.get(0).name(), name -> compiler.apply(kernels));
  }

  @Override
  public synchronized void close() {
    pieces.values().forEach(Backend.Code::close);
  }
}
