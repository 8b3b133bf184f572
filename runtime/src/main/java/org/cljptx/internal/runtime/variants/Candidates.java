package org.cljptx.internal.runtime.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.program.Variant.Shape;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.WorkGroupSizes;

/** Proposes the variants that are worth timing. */
final class Candidates {
  /** A multiprocessor holds at most 32 blocks, so smaller ones leave threads unused. */
  private static final int SMALLEST_FULL_BLOCK = 64;

  private static final int GOOD_BLOCK = 256;

  /** Fewer blocks would leave multiprocessors of a large GPU idle. */
  private static final long ENOUGH_BLOCKS = 1024;

  private static final List<Integer> ITEMS_PER_THREAD = List.of(2, 4);

  /** Where it was legal, it has won on each of the kernels that were measured. */
  private static final int LIKELIEST_ITEMS = 4;

  private Candidates() {}

  /** The likeliest to win comes first. */
  static List<Variant> of(LaunchLayout layout, Facts facts) {
    Prospects prospects = layout.prospects();
    Variant plain = layout.variant(facts);
    List<Variant> candidates = new ArrayList<>(List.of(plain));
    Variant base = plain;
    List<Long> global = LaunchLayout.globalSize(facts);
    if (plain.local().isEmpty() && !global.isEmpty() && prospects.ignoresLocalSize()) {
      List<Long> local = localSizeFor(global);
      if (Variant.isOneGrid(global, local)) {
        base = layout.variant(facts, local);
        candidates.add(volume(local) >= SMALLEST_FULL_BLOCK ? 0 : 1, base);
      }
    }
    if (base.global().isEmpty() || !base.zeroOffset()) {
      return candidates;
    }
    int groups = prospects.joinsGroups() ? groupsPerBlock(base) : 1;
    if (groups > 1) {
      int rank = volume(base.local()) < SMALLEST_FULL_BLOCK ? 0 : candidates.size();
      candidates.add(rank, base.withShape(new Shape(1, groups, 0)));
    }
    for (int items : ITEMS_PER_THREAD) {
      if (prospects.joinsItems() && mayJoin(base, items * groups)) {
        int rank = items == LIKELIEST_ITEMS ? 0 : candidates.size();
        candidates.add(rank, base.withShape(new Shape(items, groups, 0)));
      }
    }
    return candidates;
  }

  private static List<Long> localSizeFor(List<Long> global) {
    long[] sizes = global.stream().mapToLong(Long::longValue).toArray();
    Extent local =
        new WorkGroupSizes("", Optional.empty(), GOOD_BLOCK).choose(Extent.padded(sizes, 1));
    return List.of(local.x(), local.y(), local.z()).subList(0, global.size());
  }

  private static int groupsPerBlock(Variant variant) {
    long group = volume(variant.local());
    int groups = group <= SMALLEST_FULL_BLOCK ? (int) (GOOD_BLOCK / group) : 1;
    while (groups > 1 && !mayJoin(variant, groups)) {
      groups /= 2;
    }
    return groups;
  }

  private static boolean mayJoin(Variant variant, int groups) {
    long alongFirstAxis = variant.global().get(0) / variant.local().get(0);
    long all = volume(variant.global()) / volume(variant.local());
    return alongFirstAxis >= groups && all / groups >= ENOUGH_BLOCKS;
  }

  private static long volume(List<Long> sizes) {
    long volume = 1;
    for (long size : sizes) {
      volume *= size;
    }
    return volume;
  }
}
