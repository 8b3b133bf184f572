package org.cljptx.internal.runtime;

import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/**
 * Where a box of bytes lies in a buffer or an image. Its size is an {@link Extent} of bytes, rows
 * and slices. An image counts as its pixels with no gaps, however the device stores it.
 */
public record Region(Backend.Memory memory, long offset, long rowPitch, long slicePitch) {
  /** For a box of one row. */
  public static Region linear(Backend.Memory memory, long offset) {
    return new Region(memory, offset, 0, 0);
  }

  /** The layers of a one-dimensional array are its rows. */
  public static Region pixels(
      Backend.Memory image, ImageShape shape, ImageFormat format, Extent origin) {
    long rowPitch = (long) shape.size(0) * format.pixelSize();
    return new Region(image, 0, rowPitch, rowPitch * shape.size(1))
        .moved(origin.x() * format.pixelSize(), origin.y(), origin.z());
  }

  /** The box that is a whole image. */
  public static Extent sizeOf(ImageShape shape, ImageFormat format) {
    return new Extent((long) shape.size(0) * format.pixelSize(), shape.size(1), shape.size(2));
  }

  public Region moved(long bytes, long rows, long slices) {
    return new Region(
        memory, offset + bytes + rows * rowPitch + slices * slicePitch, rowPitch, slicePitch);
  }

  /** Whether a box here has no gaps. */
  public boolean isDense(Extent size) {
    return size.isDenseAt(rowPitch, slicePitch);
  }

  /** A box here as rows that are as long as can be. */
  public Extent runs(Extent size) {
    return isDense(size) ? Extent.linear(size.volume()) : size;
  }

  /** The offset of a row of a box, counting through all its slices. */
  public long offsetOfRow(long row, Extent size) {
    return offset + row % size.y() * rowPitch + row / size.y() * slicePitch;
  }
}
