package org.cljptx.internal.runtime.gpu;

import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.jspecify.annotations.Nullable;

/** A box of work-groups that is small enough for one CUDA launch. */
record GridSlice(Extent firstGroup, Extent groups) {
  /** The same on every architecture. */
  private static final Extent LIMIT = new Extent(Integer.MAX_VALUE, 65_535, 65_535);

  /** Whether the kernel's plain entry, which sees only CUDA's grid, gets this range right. */
  static boolean isPlain(Grid grid) {
    Extent groups = grid.groups();
    int last = grid.dimensions() - 1;
    Extent offset = grid.offset();
    // Not by equals, which for a record is slow to link.
    return (offset.x() | offset.y() | offset.z()) == 0
        && groups.x() <= LIMIT.x()
        && groups.y() <= LIMIT.y()
        && groups.z() <= LIMIT.z()
        // It takes the highest dimension that is longer than 1 for the last.
        && (last == 0 || groups.get(last) * grid.localSize().get(last) > 1);
  }

  static GridSlice first(Extent all) {
    return at(0, 0, 0, all);
  }

  /** The slice after this one in a range of {@code all} groups, if there is one. */
  @Nullable GridSlice next(Extent all) {
    long x = firstGroup.x() + groups.x();
    long y = firstGroup.y() + groups.y();
    long z = firstGroup.z() + groups.z();
    if (x < all.x()) {
      return at(x, firstGroup.y(), firstGroup.z(), all);
    } else if (y < all.y()) {
      return at(0, y, firstGroup.z(), all);
    }
    return z < all.z() ? at(0, 0, z, all) : null;
  }

  private static GridSlice at(long x, long y, long z, Extent all) {
    return new GridSlice(
        new Extent(x, y, z),
        new Extent(
            Math.min(all.x() - x, LIMIT.x()),
            Math.min(all.y() - y, LIMIT.y()),
            Math.min(all.z() - z, LIMIT.z())));
  }
}
