package org.cljptx.internal.backend.ptx;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which functions of a module call which. */
public final class PtxCallGraph {
  private final Map<PtxFunction, List<PtxFunction>> callees = new HashMap<>();
  private final Map<PtxFunction, List<PtxFunction>> callers = new HashMap<>();

  public PtxCallGraph(PtxModule ptx) {
    Map<String, PtxFunction> functions = new HashMap<>();
    ptx.functions().forEach(function -> functions.put(function.name(), function));
    for (PtxFunction caller : ptx.functions()) {
      for (PtxInstruction call : caller.instructions()) {
        if (call.opcode().equals("call")) {
          for (Operand.Symbol symbol : call.symbols()) {
            PtxFunction callee = functions.get(symbol.name());
            if (callee != null) {
              callees.computeIfAbsent(caller, key -> new ArrayList<>()).add(callee);
              callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(caller);
            }
          }
        }
      }
    }
  }

  /** The functions, and all that they call, directly or not. */
  public Set<PtxFunction> withCallees(Set<PtxFunction> functions) {
    return closure(functions, callees);
  }

  /** The functions, and all that call them, directly or not. */
  public Set<PtxFunction> withCallers(Set<PtxFunction> functions) {
    return closure(functions, callers);
  }

  private static Set<PtxFunction> closure(
      Set<PtxFunction> start, Map<PtxFunction, List<PtxFunction>> edges) {
    Set<PtxFunction> reached = new HashSet<>();
    Deque<PtxFunction> pending = new ArrayDeque<>(start);
    while (!pending.isEmpty()) {
      PtxFunction function = pending.remove();
      if (reached.add(function)) {
        pending.addAll(edges.getOrDefault(function, List.of()));
      }
    }
    return reached;
  }
}
