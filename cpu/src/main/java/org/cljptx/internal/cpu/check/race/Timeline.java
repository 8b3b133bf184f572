package org.cljptx.internal.cpu.check.race;

import java.util.Arrays;

/** Which group one worker ran when. Other workers ask it about the stamps that they meet. */
final class Timeline {
  private long[] starts = new long[16];
  private long[] groups = new long[16];
  private int count;

  synchronized void add(long start, long group) {
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, 2 * count);
      groups = Arrays.copyOf(groups, 2 * count);
    }
    starts[count] = start;
    groups[count++] = group;
  }

  synchronized long groupOf(long stamp) {
    int found = Arrays.binarySearch(starts, 0, count, stamp);
    return groups[found >= 0 ? found : -found - 2];
  }
}
