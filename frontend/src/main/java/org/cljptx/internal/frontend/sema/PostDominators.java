package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.jspecify.annotations.Nullable;

/** Finds where the paths from a branch meet again, by Cooper, Harvey and Kennedy's algorithm. */
final class PostDominators {
  /** The blocks that reach the exit, in the postorder of a search backwards from it. */
  private final List<Block> order = new ArrayList<>();

  private final int[] positions;
  private final @Nullable Block[] immediate;

  PostDominators(FlowGraph graph) {
    positions = new int[graph.blocks().size()];
    immediate = new Block[positions.length];
    search(graph.exit(), new BitSet());
    immediate[graph.exit().index] = graph.exit();
    boolean isChanged = true;
    while (isChanged) {
      isChanged = false;
      for (int i = order.size() - 2; i >= 0; i--) {
        isChanged |= refine(order.get(i));
      }
    }
  }

  /** The first block on all paths from {@code block} to the exit; null if there is no such path. */
  @Nullable Block meetingPoint(Block block) {
    return immediate[block.index];
  }

  private void search(Block block, BitSet seen) {
    seen.set(block.index);
    for (Block previous : block.predecessors) {
      if (!seen.get(previous.index)) {
        search(previous, seen);
      }
    }
    positions[block.index] = order.size();
    order.add(block);
  }

  private boolean refine(Block block) {
    Block common = null;
    for (Block next : block.successors) {
      if (immediate[next.index] != null) {
        common = common == null ? next : intersect(common, next);
      }
    }
    boolean isChanged = !Objects.equals(common, immediate[block.index]);
    immediate[block.index] = common;
    return isChanged;
  }

  private Block intersect(Block first, Block second) {
    Block a = first;
    Block b = second;
    while (a.index != b.index) {
      if (positions[a.index] < positions[b.index]) {
        a = requireNonNull(immediate[a.index]);
      } else {
        b = requireNonNull(immediate[b.index]);
      }
    }
    return a;
  }
}
