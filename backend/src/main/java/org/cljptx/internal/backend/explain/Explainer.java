package org.cljptx.internal.backend.explain;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.program.KernelDescription;

/** The rows that watch the other passes at work. Without {@code --explain} they do nothing. */
public final class Explainer {
  /** The remarks on one kernel, and the work-group that they take it to run in. */
  public record Explained(KernelDescription kernel, GroupShape group, List<Remark> remarks) {}

  private final Map<String, LoopRemarks> loops = new HashMap<>();
  private final Map<String, DoubleRemarks> doubles = new HashMap<>();

  /** Notes the loops and the arithmetic that the user wrote, before any pass changes them. */
  public ModulePass source() {
    return forEachKernel(
        kernel -> {
          loops.put(kernel.name(), new LoopRemarks(kernel));
          doubles.put(kernel.name(), new DoubleRemarks(kernel));
        });
  }

  public ModulePass beforeUnrolling() {
    return forEachKernel(kernel -> requireNonNull(loops.get(kernel.name())).measure(kernel));
  }

  public ModulePass afterUnrolling() {
    return forEachKernel(
        kernel -> {
          requireNonNull(loops.get(kernel.name())).report(kernel);
          requireNonNull(doubles.get(kernel.name())).report(kernel);
        });
  }

  /** Code generation will join neighbouring accesses, so this does the same on a copy. */
  public ModulePass memory() {
    return (module, context) -> {
      if (context.remarks().areWanted()) {
        IrModule joined = module.copy();
        context.llvm().run(joined, WideAccessRemarks.JOINING);
        for (KernelCode kernel : KernelCode.chosen(module, context)) {
          PrivateRemarks.report(kernel);
          KernelCode after = kernel.in(joined);
          List<WarpAccess> accesses = WarpAccess.of(after);
          AccessRemarks.report(after, accesses);
          WideAccessRemarks.report(kernel, accesses);
        }
      }
    };
  }

  /** What has been said of each kernel, and of the functions that it calls. */
  public static List<Explained> results(PassContext context) {
    return KernelCode.chosen(context.module(), context).stream()
        .map(
            kernel ->
                new Explained(
                    kernel.description(),
                    GroupShape.of(kernel),
                    context.remarks().on(kernel.functions())))
        .toList();
  }

  private static ModulePass forEachKernel(Consumer<KernelCode> action) {
    return (module, context) -> KernelCode.chosen(module, context).forEach(action);
  }
}
