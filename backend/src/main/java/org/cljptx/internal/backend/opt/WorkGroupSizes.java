package org.cljptx.internal.backend.opt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** Folds {@code reqd_work_group_size} into the special registers that a kernel's code reads. */
public final class WorkGroupSizes {
  private static final List<String> AXES = List.of("x", "y", "z");

  private WorkGroupSizes() {}

  public static void fold(IrModule module) {
    Map<IrFunction, List<Integer>> sizes = knownSizes(module);
    Constants constants = module.context().constants();
    for (int axis = 0; axis < AXES.size(); axis++) {
      for (String register : List.of("ntid.", "tid.")) {
        IrFunction reader = module.function("llvm.nvvm.read.ptx.sreg." + register + AXES.get(axis));
        for (Call call : reader == null ? List.<Call>of() : reader.calls()) {
          List<Integer> required = sizes.getOrDefault(call.function(), List.of());
          if (required.isEmpty()) {
            continue;
          }
          int size = required.get(axis);
          if (register.equals("ntid.")) {
            call.replaceWith(constants.i32(size));
          } else if (size == 1) {
            call.replaceWith(constants.i32(0));
          } else {
            call.returnAttributes().addRange(Integer.SIZE, 0, size);
          }
        }
      }
    }
  }

  /** For each function, the size that all kernels which reach it require, or none. */
  private static Map<IrFunction, List<Integer>> knownSizes(IrModule module) {
    var graph = new CallGraph(module);
    Map<IrFunction, List<Integer>> sizes = new HashMap<>();
    for (IrFunction kernel : Kernels.of(module)) {
      List<Integer> required = Kernels.requiredWorkGroupSize(kernel);
      for (IrFunction function : graph.reachableFrom(kernel)) {
        sizes.merge(function, required, (a, b) -> a.equals(b) ? a : List.of());
      }
    }
    return sizes;
  }
}
