package org.cljptx.internal.cpu.commands;

import java.util.Arrays;
import java.util.OptionalLong;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;

/** A set of offsets in an allocation, as runs in ascending order. */
public final class ByteRuns {
  /** The start and the end of each run. */
  private long[] bounds = new long[2];

  private int length;

  /** The bytes of a box in memory that starts at {@code origin} of its allocation. */
  static ByteRuns of(long origin, Region region, Extent size) {
    var runs = new ByteRuns();
    Extent rows = region.runs(size);
    for (long row = 0; row < rows.y() * rows.z(); row++) {
      runs.add(origin + region.offsetOfRow(row, rows), rows.x());
    }
    return runs;
  }

  /** Adds bytes that lie above all others. */
  public void add(long start, long bytes) {
    if (length == 0 || bounds[length - 1] != start) {
      bounds = length < bounds.length ? bounds : Arrays.copyOf(bounds, 2 * length);
      bounds[length] = start;
      length += 2;
    }
    bounds[length - 1] = start + bytes;
  }

  long first() {
    return bounds[0];
  }

  OptionalLong firstInCommon(ByteRuns other) {
    for (int own = 0, theirs = 0; own < length && theirs < other.length; ) {
      long start = Math.max(bounds[own], other.bounds[theirs]);
      if (start < Math.min(bounds[own + 1], other.bounds[theirs + 1])) {
        return OptionalLong.of(start);
      } else if (bounds[own + 1] <= other.bounds[theirs + 1]) {
        own += 2;
      } else {
        theirs += 2;
      }
    }
    return OptionalLong.empty();
  }
}
