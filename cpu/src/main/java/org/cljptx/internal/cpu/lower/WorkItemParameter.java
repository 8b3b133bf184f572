package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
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
 * Passes the running work-item to every function, as an added last parameter.
 *
 * <p>The new functions and calls have none of the old attributes but inlining requests. Those spoke
 * of the GPU, or made promises about memory that the checks break.
 */
final class WorkItemParameter {
  private WorkItemParameter() {}

  static void addTo(IrModule module) {
    Map<IrFunction, IrFunction> successors = new LinkedHashMap<>();
    for (IrFunction function : module.functions()) {
      if (!function.isIntrinsic()) {
        successors.put(function, successor(module, function));
      }
    }
    IrBuilder builder = module.context().newBuilder();
    successors.forEach(
        (function, successor) -> {
          function.calls().forEach(call -> redirect(call, successor, builder));
          String name = function.name();
          function.replaceAllUsesWith(successor);
          function.erase();
          successor.setName(name);
        });
  }

  private static IrFunction successor(IrModule module, IrFunction function) {
    IrTypes types = module.context().types();
    List<IrType> parameters = new ArrayList<>(function.valueType().parameterTypes());
    parameters.add(types.pointer(0));
    IrFunction successor =
        module.addFunction("", types.function(function.valueType().returnType(), parameters));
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

  private static void redirect(Call call, IrFunction callee, IrBuilder builder) {
    IrFunction caller = call.function();
    List<Value> arguments = new ArrayList<>(call.arguments());
    arguments.add(caller.parameter(caller.parameterCount() - 1));
    builder.positionBefore(call);
    call.replaceWith(builder.call(callee, arguments));
  }
}
