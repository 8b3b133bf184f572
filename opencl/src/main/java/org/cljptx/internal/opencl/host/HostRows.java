package org.cljptx.internal.opencl.host;

/**
 * Rows of bytes in the host's memory.
 *
 * @param rows how many a slice has
 */
public record HostRows(long address, long rowBytes, long rows, long rowPitch, long slicePitch) {
  public static HostRows contiguous(long address) {
    return new HostRows(address, Long.MAX_VALUE, 1, 0, 0);
  }

  /** The address of a byte, given its offset among the rows without their gaps. */
  long addressOf(long offset) {
    long row = offset / rowBytes;
    return address + row / rows * slicePitch + row % rows * rowPitch + offset % rowBytes;
  }

  long restOfRow(long offset) {
    return rowBytes - offset % rowBytes;
  }
}
