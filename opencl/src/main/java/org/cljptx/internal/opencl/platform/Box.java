package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;

/** Rows of bytes within a buffer or behind a pointer. The size counts bytes, rows and slices. */
public record Box(long offset, Extent size, long rowPitch, long slicePitch) {
  /** Checks the numbers as the calls on rectangles take them: a pitch of 0 means no gaps. */
  public static Box of(Extent origin, Extent size, long givenRowPitch, long givenSlicePitch) {
    Status.INVALID_VALUE.unless(
        size.x() > 0 && size.y() > 0 && size.z() > 0, "the region is empty");
    Status.INVALID_VALUE.unless(
        origin.x() >= 0 && origin.y() >= 0 && origin.z() >= 0, "the origin is out of bounds");
    long rowPitch = givenRowPitch == 0 ? size.x() : givenRowPitch;
    Status.INVALID_VALUE.unless(rowPitch >= size.x(), "a row pitch is less than a row");
    long slice = sum(0, size.y(), rowPitch);
    long slicePitch = givenSlicePitch == 0 ? slice : givenSlicePitch;
    Status.INVALID_VALUE.unless(slicePitch >= slice, "a slice pitch is less than a slice");
    long offset = sum(sum(origin.x(), origin.y(), rowPitch), origin.z(), slicePitch);
    return new Box(offset, size, rowPitch, slicePitch);
  }

  private static long sum(long start, long count, long pitch) {
    try {
      return Math.addExact(start, Math.multiplyExact(count, pitch));
    } catch (ArithmeticException overflow) {
      throw Status.INVALID_VALUE.because("the region is out of bounds");
    }
  }

  /** The bytes from the first of the box to its last. */
  public long span() {
    return sum(sum(size.x(), size.y() - 1, rowPitch), size.z() - 1, slicePitch);
  }

  public HostRows behind(long pointer) {
    return new HostRows(pointer + offset, size.x(), size.y(), rowPitch, slicePitch);
  }

  /** Whether two boxes of one size share a byte. The rows of each ascend, so they are merged. */
  public static boolean overlap(Region first, Region second, Extent size) {
    long rows = first.memory().equals(second.memory()) ? size.y() * size.z() : 0;
    for (long i = 0, j = 0; i < rows && j < rows; ) {
      long distance = second.offsetOfRow(j, size) - first.offsetOfRow(i, size);
      if (Math.abs(distance) < size.x()) {
        return true;
      } else if (distance > 0) {
        i++;
      } else {
        j++;
      }
    }
    return false;
  }
}
