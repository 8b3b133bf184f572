package org.cljptx.internal.backend.opt.maths;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Passes;

/**
 * Inlines the maths functions that branch last of all. As a call, {@code sin(x)} is one pure value,
 * which LLVM computes once and hoists out of loops; once inlined, its branch prevents both.
 */
public final class MathsCalls {
  /** None of these passes turns a branch into a select, which would speculate the costly calls. */
  private static final String SHARE = "early-cse<memssa>,loop-mssa(licm),early-cse";

  /** The encoding of {@code memory(none)}. */
  private static final long NO_ACCESS = 0;

  /** Names, because a function whose callers turn out dead is erased meanwhile. */
  private List<String> heldNames = List.of();

  /** Takes the maths functions out of the inliner's plan. Attributes must have been inferred. */
  public ModulePass holdBack() {
    return (module, context) -> holdBack(module);
  }

  /** Merges and hoists the calls, and then runs {@code inliner} on them. */
  public ModulePass release(ModulePass inliner) {
    return (module, context) -> {
      if (release(module, context.llvm())) {
        inliner.run(module, context);
      }
    };
  }

  private void holdBack(IrModule module) {
    var graph = new CallGraph(module);
    List<IrFunction> held =
        module.definedFunctions().stream()
            .filter(f -> !Origins.isUsers(f) && f.attributes().has("alwaysinline"))
            .filter(f -> (isPure(f) || SinCosPairs.isSinCos(f)) && branches(f, graph))
            .toList();
    held.forEach(function -> function.attributes().remove("alwaysinline"));
    heldNames = held.stream().map(IrFunction::name).toList();
  }

  private static boolean branches(IrFunction function, CallGraph graph) {
    return graph.reachableFrom(function).stream().anyMatch(f -> f.blocks().size() > 1);
  }

  /**
   * A built-in from numbers to a floating-point result that involves neither memory nor other
   * work-items.
   */
  private static boolean isPure(IrFunction function) {
    return function.name().startsWith("_Z")
        && !function.attributes().has("convergent")
        && function.attributes().has("memory")
        && function.attributes().number("memory") == NO_ACCESS
        && isFloatOrDouble(function.valueType().returnType())
        && function.valueType().parameterTypes().stream()
            .allMatch(type -> isFloatOrDouble(type) || type.kind() == IrType.Kind.INTEGER);
  }

  private static boolean isFloatOrDouble(IrType type) {
    return type.kind() == IrType.Kind.FLOAT || type.kind() == IrType.Kind.DOUBLE;
  }

  /** Returns whether there is anything left to inline. */
  private boolean release(IrModule module, Passes passes) {
    List<IrFunction> held =
        heldNames.stream().map(module::function).filter(Objects::nonNull).toList();
    Set<IrFunction> callers = new LinkedHashSet<>();
    for (IrFunction function : held.stream().filter(MathsCalls::isPure).toList()) {
      function.attributes().add("speculatable", "willreturn");
      for (Call call : function.calls()) {
        call.attributes().remove("convergent");
        callers.add(call.function());
      }
    }
    callers.stream().filter(Origins::isUsers).forEach(caller -> passes.run(caller, SHARE));
    SinCosPairs.merge(module, held, module.context().newBuilder());
    for (IrFunction function : held) {
      function.attributes().remove("speculatable");
      function.attributes().add("alwaysinline");
    }
    return !held.isEmpty();
  }
}
