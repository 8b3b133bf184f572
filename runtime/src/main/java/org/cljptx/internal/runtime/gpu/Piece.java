package org.cljptx.internal.runtime.gpu;

import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;

/**
 * A part of a box that is itself a box, and whose bytes follow each other on the host.
 *
 * @param start how many bytes of the whole come before it
 */
record Piece(long start, Extent origin, Extent size) {
  /** The largest piece of at most {@code limit} bytes that begins after {@code start} bytes. */
  static Piece at(long start, Extent whole, long limit) {
    Extent origin = whole.position(start);
    long slice = whole.x() * whole.y();
    Extent size;
    if (whole.x() > limit) {
      size = Extent.linear(Math.min(whole.x() - origin.x(), limit));
    } else if (slice > limit) {
      size = new Extent(whole.x(), Math.min(whole.y() - origin.y(), limit / whole.x()), 1);
    } else {
      size = new Extent(whole.x(), whole.y(), Math.min(whole.z() - origin.z(), limit / slice));
    }
    return new Piece(start, origin, size);
  }

  long end() {
    return start + size.volume();
  }

  Endpoint in(Region whole) {
    return Endpoint.of(partOf(whole));
  }

  Region partOf(Region whole) {
    return whole.moved(origin.x(), origin.y(), origin.z());
  }
}
