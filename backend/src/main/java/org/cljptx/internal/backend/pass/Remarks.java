package org.cljptx.internal.backend.pass;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.analysis.SourceLoops;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.IrFunction;

/** Collects what passes have to say about each function, if anybody has asked. */
public final class Remarks {
  private final RemarkOptions options;
  private final SourceLoops loops = new SourceLoops();

  /** By name, as passes replace functions. Copies of one piece of source may say the same. */
  private final Map<String, Set<Remark>> byFunction = new HashMap<>();

  public Remarks(RemarkOptions options) {
    this.options = options;
  }

  public RemarkOptions options() {
    return options;
  }

  public boolean areWanted() {
    return !options.topics().isEmpty();
  }

  public SourceLoops sourceLoops() {
    return loops;
  }

  public void add(IrFunction function, Remark remark) {
    if (options.topics().contains(remark.topic())) {
      byFunction.computeIfAbsent(function.name(), name -> new LinkedHashSet<>()).add(remark);
    }
  }

  /** Says nothing of a loop that the user did not write, such as one in a built-in function. */
  public void add(Loop loop, Remark.Topic topic, String message) {
    if (areWanted()) {
      loops
          .positionOf(loop)
          .ifPresent(at -> add(loop.header().function(), new Remark(topic, at, message)));
    }
  }

  public List<Remark> on(Collection<IrFunction> functions) {
    return functions.stream()
        .flatMap(function -> byFunction.getOrDefault(function.name(), Set.of()).stream())
        .distinct()
        .toList();
  }
}
