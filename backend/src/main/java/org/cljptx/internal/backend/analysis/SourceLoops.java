package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * Tells which loop of the source an optimised loop came from. Rotating, inlining and copying a loop
 * all keep the positions of the branches that repeat or leave it.
 */
public final class SourceLoops {
  private final Map<DebugPosition, DebugPosition> loopsByBranch = new HashMap<>();

  /** Learns a loop as the front end made it, whose back edge stands at its keyword. Inner first. */
  public void add(Loop loop) {
    DebugPosition keyword = loop.backEdge().debugPosition();
    if (keyword != null) {
      branchesOf(loop).forEach(branch -> loopsByBranch.putIfAbsent(branch, keyword));
    }
  }

  /** The position of the keyword, if the user wrote the loop. */
  public Optional<DebugPosition> positionOf(Loop loop) {
    return branchesOf(loop).flatMap(branch -> loopOf(branch).stream()).findFirst();
  }

  /** The loop that a branch at some position repeats or leaves. */
  public Optional<DebugPosition> loopOf(@Nullable DebugPosition branch) {
    return Optional.ofNullable(loopsByBranch.get(branch));
  }

  private static Stream<DebugPosition> branchesOf(Loop loop) {
    Stream<Instruction> exits =
        loop.blocks().stream()
            .filter(loop::exitsFrom)
            .map(block -> requireNonNull(block.terminator()));
    return Stream.concat(Stream.of(loop.backEdge()), exits)
        .flatMap(branch -> Stream.ofNullable(branch.debugPosition()));
  }
}
