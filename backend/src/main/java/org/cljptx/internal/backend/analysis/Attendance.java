package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.llvm.BasicBlock;
import org.jspecify.annotations.Nullable;

/**
 * Finds the blocks that a group's work-items reach all or not at all. OpenCL demands that of every
 * barrier, but the GPU lets work-items meet at different ones, and programs rely on it.
 */
public record Attendance(FlowGraph graph, LikelyDivergence divergence) {
  public boolean isFullIn(BasicBlock block) {
    BasicBlock parent = graph.dominators().parent(block);
    if (parent == null) {
      return true;
    }
    BasicBlock equivalent = earlierEquivalent(block);
    if (equivalent != null) {
      return isFullIn(equivalent);
    }
    return graph.predecessors(block).equals(List.of(parent))
        && !divergence.isDivergent(requireNonNull(parent.terminator()))
        && isFullIn(parent);
  }

  /** The nearest block before another that the same work-items reach equally often. */
  public @Nullable BasicBlock earlierEquivalent(BasicBlock block) {
    return graph.earlierEquivalent(block, other -> other.successors().isEmpty());
  }
}
