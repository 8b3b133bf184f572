package org.cljptx.internal.link.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/** Who calls whom among the defined functions of a module, at the time of its making. */
public final class CallGraph {
  /** The callee of each call site, for each caller. */
  private final Map<IrFunction, List<IrFunction>> callees = new LinkedHashMap<>();

  public CallGraph(IrModule module) {
    List<IrFunction> functions = module.definedFunctions();
    functions.forEach(function -> callees.put(function, new ArrayList<>()));
    for (IrFunction callee : functions) {
      callee.calls().forEach(call -> callees(call.function()).add(callee));
    }
  }

  public List<IrFunction> callees(IrFunction caller) {
    return requireNonNull(callees.get(caller));
  }

  /** Every function, each after those that it calls (recursion aside). */
  public Set<IrFunction> bottomUp() {
    return postOrder(callees.keySet());
  }

  /** A function and all that it calls, directly or not. */
  public Set<IrFunction> reachableFrom(IrFunction root) {
    return postOrder(List.of(root));
  }

  /** Some functions and all that they call, directly or not. */
  public Set<IrFunction> reachableFrom(Collection<IrFunction> roots) {
    return postOrder(roots);
  }

  /** Some functions and all that call them, directly or not. */
  public static Set<IrFunction> withCallers(Collection<IrFunction> functions) {
    Set<IrFunction> found = new LinkedHashSet<>(functions);
    Deque<IrFunction> pending = new ArrayDeque<>(found);
    while (!pending.isEmpty()) {
      for (Call call : pending.remove().calls()) {
        if (found.add(call.function())) {
          pending.add(call.function());
        }
      }
    }
    return found;
  }

  private Set<IrFunction> postOrder(Collection<IrFunction> roots) {
    Set<IrFunction> entered = new HashSet<>();
    Set<IrFunction> order = new LinkedHashSet<>();
    roots.forEach(root -> visit(root, entered, order));
    return order;
  }

  private void visit(IrFunction function, Set<IrFunction> entered, Set<IrFunction> order) {
    if (entered.add(function)) {
      callees(function).forEach(callee -> visit(callee, entered, order));
      order.add(function);
    }
  }
}
