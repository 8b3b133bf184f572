package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Box;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Extent;

/** The two sides of a call on rectangles. */
record Rectangles(Box first, Box second) {
  /** Two origins, the region, and two pitches for each side. */
  static final int WORDS = 7;

  static Rectangles read(HostThread host, int word) {
    Extent size = Lists.extent(host, host.word(word + 2));
    return new Rectangles(side(host, word, size, word + 3), side(host, word + 1, size, word + 5));
  }

  private static Box side(HostThread host, int origin, Extent size, int pitches) {
    Box box =
        Box.of(
            Lists.extent(host, host.word(origin)),
            size,
            host.word(pitches),
            host.word(pitches + 1));
    Status.INVALID_VALUE.unless(
        box.slicePitch() % box.rowPitch() == 0, "a slice pitch is no multiple of its row pitch");
    return box;
  }

  Extent size() {
    return first.size();
  }
}
