package org.cljptx.internal.frontend.sema;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;

/** Which functions call which, noted while they are checked so that no one need walk them again. */
final class CallGraph {
  private final Map<FunctionSymbol, Set<FunctionSymbol>> callers = new HashMap<>();

  /** The functions that call a barrier themselves, each with its first. */
  private final Map<FunctionSymbol, Expr.Call> barriers = new LinkedHashMap<>();

  /** By dimension, the functions that themselves ask for the local ID. */
  private final List<Set<FunctionSymbol>> localIdUsers =
      List.of(new HashSet<>(), new HashSet<>(), new HashSet<>());

  static boolean isBarrier(FunctionSymbol function) {
    return function.isBuiltin()
        && (function.name().equals("barrier") || function.name().equals("work_group_barrier"));
  }

  /** The constant dimension that a work-item function is asked for, or -1. */
  static int dimensionOf(Expr.Call call) {
    long dimension = ConstantEvaluator.integer(call.arguments().get(0)).orElse(-1);
    return dimension < 3 ? (int) dimension : -1;
  }

  void add(FunctionSymbol caller, Expr.Call call) {
    FunctionSymbol callee = call.function();
    if (!callee.isBuiltin()) {
      callers.computeIfAbsent(callee, unused -> new LinkedHashSet<>()).add(caller);
    } else if (isBarrier(callee)) {
      barriers.putIfAbsent(caller, call);
    } else if (callee.name().equals("get_local_id") && dimensionOf(call) >= 0) {
      localIdUsers.get(dimensionOf(call)).add(caller);
    }
  }

  /** The functions that may reach a barrier, each with one that it reaches. */
  Map<FunctionSymbol, Expr.Call> reachingBarriers() {
    Map<FunctionSymbol, Expr.Call> reaching = new HashMap<>(barriers);
    barriers.forEach(
        (function, barrier) ->
            addCallers(function, caller -> reaching.putIfAbsent(caller, barrier) == null));
    return reaching;
  }

  /** The functions that ask for the local ID in a dimension, or call one that does. */
  Set<FunctionSymbol> usingLocalId(int dimension) {
    Set<FunctionSymbol> users = new HashSet<>(localIdUsers.get(dimension));
    localIdUsers.get(dimension).forEach(function -> addCallers(function, users::add));
    return users;
  }

  /** Offers {@code add} the callers of a function, and in turn those of each that was new to it. */
  private void addCallers(FunctionSymbol function, Predicate<FunctionSymbol> add) {
    Deque<FunctionSymbol> pending = new ArrayDeque<>(List.of(function));
    while (!pending.isEmpty()) {
      for (FunctionSymbol caller : callers.getOrDefault(pending.pop(), Set.of())) {
        if (add.test(caller)) {
          pending.push(caller);
        }
      }
    }
  }
}
