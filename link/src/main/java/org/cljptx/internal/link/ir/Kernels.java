package org.cljptx.internal.link.ir;

import java.util.Collection;
import java.util.List;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.CallingConvention;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.Passes;

/** Finds the kernels of a module, and makes them pure entry points. */
public final class Kernels {
  private Kernels() {}

  public static boolean isKernel(IrFunction function) {
    return function.hasConvention(CallingConvention.PTX_KERNEL);
  }

  public static List<IrFunction> of(IrModule module) {
    return module.definedFunctions().stream().filter(Kernels::isKernel).toList();
  }

  /** The sizes of {@code reqd_work_group_size}, or none. */
  public static List<Integer> requiredWorkGroupSize(IrFunction kernel) {
    Metadata sizes = kernel.metadata("reqd_work_group_size");
    return sizes == null || sizes.operands().size() != 3
        ? List.of()
        : sizes.operands().stream().map(size -> (int) size.asInteger().orElse(1)).toList();
  }

  /** Gives our calling convention to kernels that older versions of clang marked otherwise. */
  public static void recognize(IrModule module) {
    for (Metadata annotation : module.namedMetadata("nvvm.annotations")) {
      List<Metadata> parts = annotation.operands();
      if (parts.size() >= 2
          && "kernel".equals(parts.get(1).asString())
          && parts.get(0).asConstant() instanceof IrFunction function) {
        function.setConvention(CallingConvention.PTX_KERNEL);
      }
    }
    for (IrFunction function : module.functions()) {
      if (function.hasConvention(CallingConvention.SPIR_KERNEL)) {
        function.setConvention(CallingConvention.PTX_KERNEL);
      }
    }
  }

  /** Inlines functions wherever they are called, whatever their attributes and the level say. */
  public static void absorb(IrModule module, Collection<IrFunction> functions, Passes passes) {
    for (IrFunction function : functions) {
      if (!function.isDeclaration() && !isKernel(function)) {
        List.of("noinline", "optnone").forEach(function.attributes()::remove);
        function.attributes().add("alwaysinline");
        function.calls().forEach(call -> call.attributes().remove("noinline"));
      }
    }
    passes.run(module, "always-inline,globaldce");
  }

  /** Inlines every call of a kernel, as PTX cannot call an entry. */
  public static void inlineCalls(IrModule module, Passes passes) {
    List<Call> calls = of(module).stream().flatMap(kernel -> kernel.calls().stream()).toList();
    for (Call call : calls) {
      call.setConvention(CallingConvention.PTX_KERNEL);
      call.attributes().remove("noinline");
      call.attributes().add("alwaysinline");
    }
    if (!calls.isEmpty()) {
      passes.run(module, "always-inline");
    }
  }
}
