package org.cljptx.internal.link.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.ir.Denormals;
import org.cljptx.internal.link.target.MathMode;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * The maths modes of each of a program's own functions. An object records them in an attribute of
 * each function; all other code takes those of the link.
 */
final class ProgramMath {
  private static final String ATTRIBUTE = "clj-ptx.math";

  private final IrModule module;
  private final Map<IrFunction, Set<MathMode>> modes = new LinkedHashMap<>();

  /**
   * Reads the modes from a module that does not hold the library yet.
   *
   * @param linkModes those of the compilation that links
   * @param addsToObjects whether they also apply where an object has recorded its own
   */
  ProgramMath(IrModule module, Set<MathMode> linkModes, boolean addsToObjects) {
    this.module = module;
    for (IrFunction function : module.definedFunctions()) {
      String recorded = function.attributes().string(ATTRIBUTE);
      Set<MathMode> own = recorded == null ? EnumSet.noneOf(MathMode.class) : parse(recorded);
      if (recorded == null || addsToObjects) {
        own.addAll(linkModes);
      }
      if (Denormals.areFlushedIn(function)) {
        own.add(MathMode.FLUSH_DENORMALS);
      }
      modes.put(function, own);
    }
    keepDenormalsAcrossCalls();
  }

  static void record(IrModule object, Set<MathMode> modes) {
    String words = modes.stream().sorted().map(MathMode::word).collect(joining(" "));
    object.definedFunctions().forEach(f -> f.attributes().addString(ATTRIBUTE, words));
  }

  private static Set<MathMode> parse(String recorded) {
    List<String> words = List.of(recorded.split(" ", -1));
    Set<MathMode> parsed = EnumSet.allOf(MathMode.class);
    parsed.removeIf(mode -> !words.contains(mode.word()));
    return parsed;
  }

  /**
   * Flushing is a property of a whole function, with all that is inlined into it. As it is only
   * ever allowed, never required, it gives way wherever calls connect it to code without it.
   */
  private void keepDenormalsAcrossCalls() {
    var graph = new CallGraph(module);
    Deque<IrFunction> pending = new ArrayDeque<>(keepingDenormals());
    while (!pending.isEmpty()) {
      IrFunction function = pending.remove();
      Set<IrFunction> neighbours = new HashSet<>(graph.callees(function));
      function.calls().forEach(call -> neighbours.add(call.function()));
      for (IrFunction neighbour : neighbours) {
        if (of(neighbour).remove(MathMode.FLUSH_DENORMALS)) {
          pending.add(neighbour);
        }
      }
    }
  }

  private List<IrFunction> keepingDenormals() {
    return modes.keySet().stream().filter(f -> !of(f).contains(MathMode.FLUSH_DENORMALS)).toList();
  }

  Set<MathMode> of(IrFunction function) {
    return requireNonNull(modes.get(function));
  }

  /** The different sets of modes, in the order of their first use. */
  List<Set<MathMode>> variants() {
    return List.copyOf(new LinkedHashSet<>(modes.values()));
  }

  /** Marks the functions that flush, once those of the library have joined the module. */
  void markFlushing() {
    Set<IrFunction> keeping = new CallGraph(module).reachableFrom(keepingDenormals());
    module.definedFunctions().forEach(f -> Denormals.setFlushed(f, !keeping.contains(f)));
  }
}
