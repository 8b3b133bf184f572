package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;

/**
 * Estimates the 32-bit registers that a function needs, from the values that are live at once.
 * ptxas reorders and recomputes values, so this serves to compare two forms of the same code.
 */
public final class RegisterPressure {
  /** With what ptxas adds, this makes the 32 that still let a multiprocessor hold all threads. */
  private static final int FREE_REGISTERS = 28;

  private final Map<BasicBlock, Integer> peaks;

  RegisterPressure(IrFunction function) {
    peaks = new Liveness(function).peaks();
  }

  /** The most registers that are live at any one place. */
  public int peak() {
    return Collections.max(peaks.values());
  }

  /** The same within a loop, with the values that only pass through it. */
  public int peakIn(Loop loop) {
    return loop.blocks().stream()
        .mapToInt(block -> requireNonNull(peaks.get(block)))
        .max()
        .orElse(0);
  }

  /** Those that all of the function could use besides, and leave room for as many threads. */
  public int spare() {
    return Math.max(0, FREE_REGISTERS - peak());
  }

  /** Those that a loop could use. */
  public int spareIn(Loop loop) {
    return spare() + peak() - peakIn(loop);
  }

  /** Those that an instruction's result takes. */
  public static int registersFor(Instruction value) {
    return registersFor(value.type(), value.function().module().dataLayout());
  }

  public static int registersFor(List<Instruction> values) {
    return values.stream().mapToInt(RegisterPressure::registersFor).sum();
  }

  static int registersFor(IrType type, DataLayout layout) {
    return (int) (DataLayout.alignUp(layout.storeSizeOf(type), Integer.BYTES) / Integer.BYTES);
  }
}
