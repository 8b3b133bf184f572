package org.cljptx.internal.link.fold;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.ir.Signatures;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Passes;
import org.jspecify.annotations.Nullable;

/**
 * Inlines chosen calls by one level, recursive ones too.
 *
 * <p>LLVM's pass would also take each {@code alwaysinline} function, and refuses one that calls
 * itself. So until this is closed the former lose their attribute, and the latter call a stand-in.
 */
final class Inliner implements AutoCloseable {
  private static final String ALWAYS = "alwaysinline";

  private final IrModule module;
  private final Passes passes;
  private final List<IrFunction> forced;
  private final Map<IrFunction, IrFunction> functionsByStandIn = new HashMap<>();

  Inliner(IrModule module, Passes passes) {
    this.module = module;
    this.passes = passes;
    forced = module.definedFunctions().stream().filter(f -> f.attributes().has(ALWAYS)).toList();
    forced.forEach(function -> function.attributes().remove(ALWAYS));
    module.definedFunctions().forEach(this::hideCallsOfItself);
  }

  /** The function that a call runs, if that has a body. */
  @Nullable IrFunction target(Call call) {
    if (call.callee() instanceof IrFunction callee) {
      return callee.isDeclaration() ? functionsByStandIn.get(callee) : callee;
    }
    return null;
  }

  /** The calls that a function makes of any of some others. */
  List<Call> calls(IrFunction caller, Set<IrFunction> targets) {
    List<Call> calls = new ArrayList<>();
    for (Instruction instruction : caller.instructions()) {
      if (instruction instanceof Call call && targets.contains(target(call))) {
        calls.add(call);
      }
    }
    return calls;
  }

  void inline(List<Call> calls) {
    for (Call call : calls) {
      IrFunction target = target(call);
      if (target != null) {
        // It is not known yet which functions hold a barrier, across which restrict does not hold.
        target.parameters().forEach(parameter -> parameter.attributes().remove("noalias"));
        call.setCallee(target);
        call.attributes().remove("noinline");
        call.attributes().add(ALWAYS);
      }
    }
    passes.run(module, "always-inline");
  }

  @Override
  public void close() {
    forced.forEach(function -> function.attributes().add(ALWAYS));
    functionsByStandIn.forEach(
        (standIn, function) -> {
          standIn.replaceAllUsesWith(function);
          standIn.erase();
        });
  }

  private void hideCallsOfItself(IrFunction function) {
    List<Call> calls =
        function.calls().stream().filter(c -> c.function().equals(function)).toList();
    if (!calls.isEmpty()) {
      IrType type = function.valueType();
      IrFunction standIn =
          Signatures.declareLike(
              function, function.name() + ".again", type.returnType(), type.parameterTypes());
      standIn.setLinkage(Linkage.EXTERNAL);
      calls.forEach(call -> call.setCallee(standIn));
      functionsByStandIn.put(standIn, function);
    }
  }
}
