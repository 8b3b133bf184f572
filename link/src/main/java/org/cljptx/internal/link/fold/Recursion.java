package org.cljptx.internal.link.fold;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.diag.LinkError;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;

/**
 * Removes recursion that constant arguments end, and reports any other. A call is <em>open</em> if
 * it leads to recursion. Those of each entry point are inlined, a level at a time, until none is
 * left.
 */
public final class Recursion {
  /** Recursion that goes deeper may be waiting for a constant from a helper or from memory. */
  private static final int SHALLOW_LEVELS = 3;

  /** How often the same constants may recur, as they do while a counter lives in memory. */
  private static final int MOST_REPEATS = 32;

  /** What is known of a call. */
  private record Pattern(Value callee, List<Optional<Value>> constantArguments) {
    static Pattern of(Call call) {
      return new Pattern(
          call.callee(),
          call.arguments().stream().map(a -> Optional.of(a).filter(Value::isConstant)).toList());
    }
  }

  private final CallGraph graph;

  /** For each function on a cycle, the error to give if that cycle stays. */
  private final Map<IrFunction, LinkError> cycles;

  private final Set<IrFunction> open;
  private final Inliner inliner;
  private final Passes passes;

  private Recursion(
      CallGraph graph,
      Map<IrFunction, LinkError> cycles,
      Inliner inliner,
      Passes passes,
      Set<IrFunction> open) {
    this.graph = graph;
    this.cycles = cycles;
    this.open = open;
    this.inliner = inliner;
    this.passes = passes;
  }

  /** Only entry points may still be external. */
  public static void remove(IrModule module, Passes passes) {
    var graph = new CallGraph(module);
    Map<IrFunction, LinkError> cycles = findCycles(graph);
    if (cycles.isEmpty()) {
      return;
    }
    Set<IrFunction> open = CallGraph.withCallers(cycles.keySet());
    try (var inliner = new Inliner(module, passes)) {
      var recursion = new Recursion(graph, cycles, inliner, passes, open);
      for (IrFunction function : graph.bottomUp()) {
        if (function.linkage() == Linkage.EXTERNAL && open.contains(function)) {
          recursion.expand(function);
        }
      }
    }
    passes.run(module, "globaldce");
  }

  private static Map<IrFunction, LinkError> findCycles(CallGraph graph) {
    Map<IrFunction, LinkError> cycles = new HashMap<>();
    Set<IrFunction> finished = new HashSet<>();
    for (IrFunction caller : graph.bottomUp()) {
      for (IrFunction callee : graph.callees(caller)) {
        if (!finished.contains(callee) && !cycles.containsKey(caller)) {
          Set<IrFunction> cycle = CallGraph.withCallers(List.of(caller));
          cycle.retainAll(graph.reachableFrom(caller));
          LinkError error = errorAtCall(caller, callee);
          cycle.forEach(function -> cycles.put(function, error));
        }
      }
      finished.add(caller);
    }
    return cycles;
  }

  private static LinkError errorAtCall(IrFunction caller, IrFunction callee) {
    Value call =
        caller.instructions().stream()
            .filter(instruction -> instruction instanceof Call c && c.callee().equals(callee))
            .findFirst()
            .orElseThrow();
    return Origins.error(
        call,
        "recursive call to "
            + SymbolNames.quote(callee)
            + "; OpenCL C does not allow recursion, unless constant arguments soon end it");
  }

  private void expand(IrFunction entry) {
    var folder = new Folder(entry, inliner, passes);
    List<Set<Pattern>> levels = new ArrayList<>();
    for (List<Call> calls = openCalls(entry); !calls.isEmpty(); calls = openCalls(entry)) {
      boolean callsItself = calls.stream().anyMatch(call -> target(call).equals(entry));
      if (callsItself || !folder.takeStep() || !advance(entry, folder, levels)) {
        failIfOpen(entry);
      }
    }
    open.remove(entry);
  }

  /** Takes one step, and says whether the limits allowed it. */
  private boolean advance(IrFunction entry, Folder folder, List<Set<Pattern>> levels) {
    List<Call> calls = openCalls(entry);
    List<Call> onTheWay = calls.stream().filter(c -> !cycles.containsKey(target(c))).toList();
    if (!onTheWay.isEmpty()) {
      return folder.inline(onTheWay);
    }
    Set<Pattern> level = calls.stream().map(Pattern::of).collect(toSet());
    List<Value> deciders = new ArrayList<>(openArguments(entry));
    entry.blocks().forEach(block -> deciders.addAll(Slice.conditionOf(block)));
    var slice = new Slice(deciders);
    if (folder.inline(closed(folder.constantCalls(slice)))) {
      return true;
    }
    if (levels.size() >= SHALLOW_LEVELS
        && (folder.inline(closed(folder.helperCalls(slice))) || folder.forwardStores(slice))) {
      return true;
    }
    // Unrolling may cost speed, so it waits until the constant arguments repeat.
    int repeats = Collections.frequency(levels, level);
    if (repeats > 0 && folder.peel(() -> new Slice(openArguments(entry)))) {
      return true;
    }
    levels.add(level);
    return repeats < MOST_REPEATS && folder.inline(openCalls(entry));
  }

  private void failIfOpen(IrFunction entry) {
    LinkException.throwIfAny(
        openCalls(entry).stream().map(this::target).distinct().map(this::errorBelow).toList());
  }

  private LinkError errorBelow(IrFunction function) {
    return cycles.containsKey(function)
        ? cycles.get(function)
        : graph.reachableFrom(function).stream()
            .map(cycles::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
  }

  private List<Call> openCalls(IrFunction caller) {
    return inliner.calls(caller, open);
  }

  private List<Value> openArguments(IrFunction caller) {
    return openCalls(caller).stream().flatMap(call -> call.arguments().stream()).toList();
  }

  private List<Call> closed(List<Call> calls) {
    return calls.stream().filter(call -> !open.contains(target(call))).toList();
  }

  private IrFunction target(Call call) {
    return requireNonNull(inliner.target(call));
  }
}
