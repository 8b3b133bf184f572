package org.cljptx.internal.cpu.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Value;

/**
 * Passes the running work-item to every function, as an added last parameter. Before it, a function
 * that has sites gets the {@linkplain Sites site} of its call.
 *
 * <p>The new functions and calls have none of the old attributes but inlining requests. Those spoke
 * of the GPU, or made promises about memory that the checks break.
 */
final class HiddenParameters {
  private final IrModule module;
  private final List<IrFunction> entries;
  private final SiteNumbering sites;
  private final IrBuilder builder;
  private final Map<IrFunction, Value> callerSites = new HashMap<>();

  HiddenParameters(IrModule module, List<IrFunction> entries, SiteNumbering sites) {
    this.module = module;
    this.entries = entries;
    this.sites = sites;
    builder = module.context().newBuilder();
  }

  void add() {
    IrFunction placeholder = module.function(SiteNumbering.PLACEHOLDER);
    Map<IrFunction, IrFunction> successors = new LinkedHashMap<>();
    for (IrFunction function : module.functions()) {
      if (!function.isIntrinsic() && !function.equals(placeholder)) {
        successors.put(function, successor(function));
      }
    }
    if (placeholder != null) {
      placeholder.calls().forEach(call -> call.replaceWith(site(call)));
      placeholder.erase();
    }
    successors.forEach(
        (function, successor) -> function.calls().forEach(call -> redirect(call, successor)));
    successors.forEach(
        (function, successor) -> {
          String name = function.name();
          function.replaceAllUsesWith(successor);
          function.erase();
          successor.setName(name);
        });
  }

  private IrFunction successor(IrFunction function) {
    IrTypes types = module.context().types();
    List<IrType> parameters = new ArrayList<>(function.valueType().parameterTypes());
    boolean takesSite = sites.needsSite(function) && !entries.contains(function);
    if (takesSite) {
      parameters.add(types.i64());
    }
    parameters.add(types.pointer(0));
    IrFunction successor =
        module.addFunction("", types.function(function.valueType().returnType(), parameters));
    callerSites.put(
        successor,
        takesSite
            ? successor.parameter(function.parameterCount())
            : module.context().constants().i64(sites.rootSite(function)));
    for (String request : List.of("noinline", "alwaysinline")) {
      if (function.attributes().has(request)) {
        successor.attributes().add(request);
      }
    }
    successor.takeBodyOf(function);
    List<Argument> old = function.parameters();
    for (int i = 0; i < old.size(); i++) {
      old.get(i).replaceAllUsesWith(successor.parameter(i));
    }
    return successor;
  }

  private void redirect(Call call, IrFunction callee) {
    IrFunction caller = call.function();
    List<Value> arguments = new ArrayList<>(call.arguments());
    if (callerSites.get(callee) instanceof Argument) {
      arguments.add(site(call));
    }
    arguments.add(caller.parameter(caller.parameterCount() - 1));
    builder.positionBefore(call);
    call.replaceWith(builder.call(callee, arguments));
  }

  private Value site(Call call) {
    builder.positionBefore(call);
    return sites.site(call, requireNonNull(callerSites.get(call.function())), builder);
  }
}
