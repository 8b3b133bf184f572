package org.cljptx.internal.backend.lower;

import java.util.List;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.MetadataFactory;

/** Asks the back end for {@code .reqntid} and {@code .maxnreg}. */
public final class KernelDirectives implements ModulePass {
  /** As many as a group of 1,024 work-items may have. */
  public static final int FULL_GROUP_REGISTERS = 64;

  /** A kernel that needs more by our estimate might spill under the limit that it gets. */
  private static final int LARGEST_PRESSURE = 44;

  private static final String WAITS_FOR_LOADS = "clj-ptx-waits-for-loads";
  private static final List<String> REQUIRED_SIZES = List.of("reqntidx", "reqntidy", "reqntidz");

  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction kernel : Kernels.of(module)) {
      List<Integer> sizes = Kernels.requiredWorkGroupSize(kernel);
      for (int i = 0; i < sizes.size(); i++) {
        annotate(kernel, REQUIRED_SIZES.get(i), sizes.get(i));
      }
      if (context.maxRegisters() > 0) {
        annotate(kernel, "maxnreg", context.maxRegisters());
      } else if (kernel.attributes().string(WAITS_FOR_LOADS) != null) {
        annotate(kernel, "maxnreg", FULL_GROUP_REGISTERS);
      }
    }
  }

  /**
   * Lets ptxas give a kernel {@link #FULL_GROUP_REGISTERS}. Unless it is told a number, it aims at
   * the most threads, and moves each load back to its use for that.
   */
  public static void keepLoadsEarly(IrFunction kernel) {
    kernel.attributes().addString(WAITS_FOR_LOADS, "true");
  }

  /** Whether it fits that limit. What the functions that it calls need is not known. */
  public static boolean mayKeepLoadsEarly(IrFunction function, FunctionAnalyses analyses) {
    return analyses.registerPressure().peak() <= LARGEST_PRESSURE
        && new CallGraph(function.module()).callees(function).isEmpty();
  }

  static void annotate(GlobalValue symbol, String key, int value) {
    MetadataFactory metadata = symbol.context().metadata();
    symbol
        .module()
        .addNamedMetadata(
            "nvvm.annotations",
            metadata.node(metadata.constant(symbol), metadata.string(key), metadata.i32(value)));
  }
}
